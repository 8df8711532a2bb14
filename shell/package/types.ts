export type Direction = "up" | "right" | "down" | "left";
export type Player = "quick" | "greedy" | "edge" | "corner" | "coach" | "expert";
export type Effort = "fast" | "normal" | "deep";

/** With `walls`, the code's three or more `f` were taken for large tiles that never merge, and `board` has stand-ins. */
export type ReadAs = "code" | "walls";

/** A move before its spawn. */
export interface Slide {
  board: string;
  points: number;
  moved: boolean;
}

/**
 * Gets the board after a slide, before the new tile: four rows from the top, each of four tile values from the left, with
 * 0 for empty. Returns a finite number, and higher is better. The same board has to get the same score.
 */
export type Score = (board: number[][]) => number;

export interface HintOptions {
  /** Plays by this function, with the lookahead of `greedy`, `edge` and `corner`. It takes the place of `player`. */
  score?: Score;
  /** `expert` by default. */
  player?: Player;
  /** `normal` by default. */
  effort?: Effort;
  /** How many of the player's own moves to look ahead. */
  depth?: number;
}

export interface Hint {
  board: string;
  readAs: ReadAs;
  /** Null when no direction moves. */
  best: Direction | null;
  /** What that move does, in one or two English sentences. */
  why: string | null;
  /** Higher is better, and null is blocked. The expert's are the chances that `rate` gives by default. */
  moves: Record<Direction, number | null>;
  /** How many of its own moves the player looked ahead, and how many positions that took. */
  depth: number;
  nodes: number;
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/** Modelled players who make 512, 2048 and 8192 in about half of their games, and one who follows every hint. */
export type Level = "beginner" | "casual" | "strong" | "expert";

export interface RateOptions extends Pick<HintOptions, "effort"> {
  /** Whose chances to give. `expert` by default. */
  level?: Level;
}

export interface RatedMove {
  /** That a player of the level makes the goal tile after this move, from 0 to 1. */
  chance: number;
  /** The chance is proved from the rules, and not estimated. */
  exact: boolean;
  grade: Grade;
  /** In English. */
  reason: string;
}

export interface Rating {
  board: string;
  readAs: ReadAs;
  /** The hint at the same effort, whatever the level. Null when no direction moves. */
  best: Direction | null;
  level: Level;
  /** A tile, such as 4096. */
  goal: number;
  /** Null is blocked. */
  moves: Record<Direction, RatedMove | null>;
}

export type Formation = "snake" | "perimeter" | "double-perimeter" | "t";

/** Give one of the two, or both. */
export interface SolveOptions {
  /** The tile to make one more of, such as 256. Tiles as large or larger are walls, which may not move or merge. */
  target?: number;
  /** Play by this formation's rules instead. The target is then its smallest wall, unless it is given. */
  formation?: Formation;
}

export interface Solved {
  board: string;
  readAs: ReadAs;
  target: number;
  /** Null when no direction moves. */
  best: Direction | null;
  /** How many boards were solved. */
  positions: number;
  /** The exact chance of making the target, from 0 to 1. Null is blocked. */
  moves: Record<Direction, number | null>;
}

export interface ValidGame {
  valid: true;
  score: number;
  /** Moves that stand: an undone one does not count. */
  moves: number;
  board: string;
  maxTile: number;
  over: boolean;
  /** Null for another site's replay, whose author could have chosen every tile. */
  seed: number | null;
  /** The player chose the first board. */
  practice: boolean;
  undos: number;
  hinted: boolean;
  autoplayed: boolean;
  assisted: boolean;
}

export interface InvalidGame {
  valid: false;
  /** Names the cause and, where there is one, the move. */
  error: string;
}

export type Verdict = ValidGame | InvalidGame;

/** A board is 16 characters, row by row from the top left, each a tile's exponent: `0` empty, `1` is 2, `b` 2048. */
export interface Engine {
  /** Throws on a board or direction that is not one. */
  slide(board: string, direction: Direction): Slide;
  /** Searches on the calling thread. Throws on a board or option that is not one. */
  hint(board: string, options?: HintOptions): Hint;
  /** Like `hint`, with each move's chance, grade and reason. */
  rate(board: string, options?: RateOptions): Rating;
  /** Solves an endgame on the calling thread, which may take seconds. Throws at once if it is too large. */
  solve(board: string, options?: SolveOptions): Solved;
  /** Takes a record, a share link or the bytes of a file. Never throws, whatever a client sent. */
  verify(record: string | Uint8Array): Verdict;
}
