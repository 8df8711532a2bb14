import type { Score } from "./types.ts";

/** What core/engine/javascript.js reads and writes on a module. */
export interface Scoring {
  score?: Score;
  /** What the function threw, or else what it answered in place of a finite number. */
  fault?: { thrown?: unknown; answer?: string };
}
