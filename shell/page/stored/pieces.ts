// What later parts keep for the player, as named texts that live in storage and travel in a host's save.
// Only a piece's own part can merge two versions of it. Until that part has loaded, every version is carried as it is.
import * as storage from "./storage.ts";

const names = ["stats", "practice"] as const;

interface Shelf {
  versions: Map<string, string[]>;
  listeners: (() => void)[];
}

// Each of the site's later files has its own copy of this module.
const { versions, listeners } = ((globalThis as { twenty48Pieces?: Shelf }).twenty48Pieces ??= {
  versions: new Map<string, string[]>(),
  listeners: [],
});

function setVersions(name: string, texts: string[]): void {
  versions.set(name, texts);
  for (const listener of listeners) listener();
}

export function watchPieces(listener: () => void): void {
  listeners.push(listener);
}

/** The name may be one that only a later release knows. */
export function offerPiece(name: string, text: string): void {
  const known = versions.get(name) ?? [];
  if (text && !known.includes(text)) setVersions(name, [...known, text]);
}

/** Nothing, while there is none. */
export function allPieces(): Record<string, string[]> | undefined {
  for (const name of names) {
    const stored = versions.has(name) ? "" : storage.read(`twenty48:${name}`);
    if (stored) versions.set(name, [stored]);
  }
  return versions.size > 0 ? Object.fromEntries(versions) : undefined;
}

export interface Piece {
  /** All that is known, merged. Empty at first. */
  readonly text: string;
  /** Merges this in. Nothing can be taken out, so a clearing must be something that `merge` understands. */
  add(text: string): void;
  /** Hears of every change: from `add`, from another tab, or from the host. */
  subscribe(listener: () => void): void;
}

/**
 * Call it once for a name. `merge` must be commutative, associative and idempotent, so that tabs and hosts agree
 * whatever the order, and must take an empty or damaged text for one that holds nothing.
 */
export function keepPiece(name: (typeof names)[number], merge: (first: string, second: string) => string): Piece {
  const key = `twenty48:${name}` as const;
  const subscribers: (() => void)[] = [];
  let text = "";

  const reconcile = (): void => {
    const stored = storage.read(key);
    const known = versions.get(name) ?? [];
    if (!stored && known.length === 0) return;
    const tidied = merge(stored, "");
    const merged = known.reduce((all, version) => merge(all, version), tidied);
    if (merged !== tidied) storage.write(key, merged);
    const isNews = merged !== text;
    text = merged;
    if (known.length !== 1 || known[0] !== merged) setVersions(name, [merged]);
    if (isNews) for (const subscriber of subscribers) subscriber();
  };
  watchPieces(() => {
    if (versions.get(name)?.some((version) => version !== text)) reconcile();
  });
  storage.watch(key, reconcile);
  reconcile();

  return {
    get text() {
      return text;
    },
    add: (more) => offerPiece(name, more),
    subscribe: (listener) => void subscribers.push(listener),
  };
}
