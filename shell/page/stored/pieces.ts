// The player's progress, as named texts that live in storage and travel in a host's save. The page never reads one: only
// core/stats/stored.hpp does, in a later part. Until that has come, every copy is carried as it is, and each note waits
// under a key of its own, so that tabs cannot write over each other.
import type { Store } from "./store.ts";
import { Source } from "../source.ts";

const names = ["stats", "practice", "endgames"] as const;
type Name = (typeof names)[number];

/** Makes one text of a piece's copies, and of what was noted on this device since. */
export type Merge = (name: Name, copies: string[], notes: string[]) => string;

export class Pieces extends Source {
  readonly #store: Store;
  /** Those from a host, or else the last merge. A name may be one that only a later release knows. */
  readonly #copies = new Map<string, string[]>();
  /** The notes that storage would not take, by key. */
  readonly #unstored = new Map<string, string>();
  #merge: Merge | undefined;
  /** All that is known of each piece that has anything. */
  all: Record<string, string[]> = {};

  constructor(store: Store) {
    super();
    this.#store = store;
    for (const name of names) store.watch(name, () => this.#update());
    this.#update();
  }

  /** Adds something new, in the piece's own format. It replaces a waiting note with the same key. */
  note(name: Name, key: string, text: string): void {
    const place = `${name}:${key}`;
    if (this.#merge || !this.#store.write(place, text)) this.#unstored.set(place, text);
    else this.#unstored.delete(place);
    this.#update();
  }

  /** Adds a copy from elsewhere. */
  offer(name: string, text: string): void {
    this.#copies.set(name, [...new Set([...(this.#copies.get(name) ?? []), text])]);
    this.#update();
  }

  mergeBy(merge: Merge): void {
    this.#merge = merge;
    this.#update();
  }

  #textsOf(name: Name): string[] {
    const stored = this.#store.read(name);
    const copies = [stored, ...(this.#copies.get(name) ?? [])];
    const waiting = this.#store.keysFrom(`${name}:`);
    const unstored = [...this.#unstored].filter(([key]) => key.startsWith(`${name}:`));
    const notes = new Map([...waiting.map((key) => [key, this.#store.read(key)] as const), ...unstored]);
    if (!this.#merge) return [...new Set([...copies, ...notes.values()])].filter(Boolean);

    const merged = this.#merge(name, copies, [...notes.values()]);
    // First, since a note is entered only once, and may hold the room that the merged text needs.
    for (const key of waiting) this.#store.remove(key);
    for (const [key] of unstored) this.#unstored.delete(key);
    // Two releases may word the same entries differently, and would take turns for ever.
    if (merged !== stored && merged !== this.#merge(name, [stored], [])) this.#store.write(name, merged);
    this.#copies.set(name, [merged]);
    return merged ? [merged] : [];
  }

  #update(): void {
    const known = names.map((name) => [name, this.#textsOf(name)] as const);
    const all = Object.fromEntries([...new Map([...this.#copies, ...known])].filter(([, texts]) => texts.length > 0));
    if (JSON.stringify(all) === JSON.stringify(this.all)) return;
    this.all = all;
    this.tell();
  }
}
