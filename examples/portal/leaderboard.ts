// The rules of the leaderboard. It keeps everything in memory, where a real portal would use its database.
import { randomInt } from "node:crypto";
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
const mostOpenSeeds = 100_000;

export class Leaderboard {
  readonly #engine: Engine;
  readonly #openSeeds = new Set<number>();
  #entries: Entry[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** A player who could choose the seed could prepare a game for it, or copy someone else's. */
  issueSeed(): number {
    const [oldest = 0] = this.#openSeeds;
    if (this.#openSeeds.size >= mostOpenSeeds) this.#openSeeds.delete(oldest);
    const seed = randomInt(2 ** 32);
    this.#openSeeds.add(seed);
    return seed;
  }

  /** The score comes from the replay. The client is never asked for it. */
  submit(name: string, record: string): Submission {
    const game = this.#engine.verify(record);
    if (!game.valid) return { error: game.error };
    if (game.practice) return { error: "a practice game never ranks" };
    if (game.seed === null) return { error: "a replay from another site has no seed, and never ranks" };
    if (game.autoplayed) return { error: "a game that autoplay touched never ranks" };
    if (!this.#openSeeds.delete(game.seed)) return { error: "this seed was not issued here, or has been used" };

    const { score, maxTile, assisted } = game;
    const shortName = Array.from(name.trim().slice(0, 2 * longestName))
      .slice(0, longestName)
      .join("");
    const entry = { name: shortName || "Anonymous", score, maxTile, assisted };
    this.#entries = [...this.#entries, entry].sort((a, b) => b.score - a.score).slice(0, listLength);
    return { score, rank: this.#entries.indexOf(entry) + 1 || null };
  }
}
