// The rules of the leaderboard. It keeps everything in memory, where a real portal would use its database.
import { hash, randomInt } from "node:crypto";
import type { Engine } from "twenty48";

export interface Entry {
  name: string;
  score: number;
  maxTile: number;
  assisted: boolean;
}

/** The rank is null for a score below the list. */
export type Submission = { score: number; rank: number | null } | { error: string };

const listLength = 10;
const longestName = 24;
const mostSeeds = 100_000;

export class Leaderboard {
  readonly #engine: Engine;
  /** Each seed that was issued, oldest first, with its game once that has been ranked. */
  readonly #seeds = new Map<number, { digest: string; entry: Entry } | undefined>();
  #entries: Entry[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** A player who could choose the seed could prepare a game for it, or copy someone else's. */
  issueSeed(): number {
    const [oldest = 0] = this.#seeds.keys();
    if (this.#seeds.size >= mostSeeds) this.#seeds.delete(oldest);
    let seed;
    do seed = randomInt(2 ** 32);
    while (this.#seeds.has(seed));
    this.#seeds.set(seed, undefined);
    return seed;
  }

  /** The score comes from the replay. A client whose answer was lost sends its game again, and gets its rank. */
  submit(name: string, record: string): Submission {
    const game = this.#engine.verify(record);
    if (!game.valid) return { error: game.error };
    if (game.practice) return { error: "a practice game never ranks" };
    if (game.seed === null) return { error: "a replay from another site has no seed, and never ranks" };
    if (game.autoplayed) return { error: "a game that autoplay touched never ranks" };
    if (!this.#seeds.has(game.seed)) return { error: "this seed was not issued here" };
    if (!game.over) return { error: "this game is not finished" };

    const { score, maxTile, assisted } = game;
    const digest = hash("sha256", record);
    const ranked = this.#seeds.get(game.seed) ?? { digest, entry: this.#list({ name, score, maxTile, assisted }) };
    if (ranked.digest !== digest) return { error: "this seed has been used for another game" };
    this.#seeds.set(game.seed, ranked);
    return { score, rank: this.#entries.indexOf(ranked.entry) + 1 || null };
  }

  #list({ name, ...game }: Entry): Entry {
    const shortName = Array.from(name.trim().slice(0, 2 * longestName))
      .slice(0, longestName)
      .join("");
    const entry = { name: shortName || "Anonymous", ...game };
    this.#entries = [...this.#entries, entry].sort((a, b) => b.score - a.score).slice(0, listLength);
    return entry;
  }
}
