// The messages between a host page and the frame. Each also carries `source: "twenty48"`.

export const source = "twenty48";

export type State = "error" | "loading" | "over" | "won" | "paused" | "playing";

export interface Progress {
  score: number;
  best: number;
  maxTile: number;
  moves: number;
  practice: boolean;
  /** It is a lesson, a drill, a scenario or the daily puzzle, and so also practice. */
  exercise: boolean;
  seed: number;
  /** It is the daily game. */
  daily: boolean;
  /** The player's own game, while an exercise has the board. */
  waiting: { score: number; moves: number } | null;
  /** A long game, in play or waiting, would be lost with the page or to `newGame`. */
  worthKeeping: boolean;
}

export interface Outcome extends Progress {
  assisted: boolean;
  record: string;
}

export interface Save {
  data: string;
  /** The `data` that the game takes the host to be holding. */
  replaces: string;
}

/** The fields of each message from the game, by its type. */
export interface GameMessages {
  ready: { version: string };
  start: Record<string, never>;
  stop: Record<string, never>;
  score: Progress;
  win: Outcome;
  over: Outcome;
  state: Progress & { board: string; state: State };
  save: Save;
  error: { message: string };
}

export type HostMessage =
  | { type: "pause" | "resume" | "getState" }
  | { type: "mute"; muted: boolean }
  | { type: "newGame"; seed?: number }
  | { type: "load" | "merge"; data: string };
