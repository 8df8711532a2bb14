import type { Message } from "../words/say.ts";
import type { Effort, Player } from "../words/vocabulary.ts";

export interface HintAnswer {
  /** Empty when no move is left. */
  direction: string;
  why: Message[];
}

/** The answer to `hint` is a HintAnswer as JSON, to `rate` the text that the coach reads, and to `playout` "made" or "lost". */
export interface Question {
  kind: "hint" | "rate" | "playout";
  board: string;
  player: Player;
  effort: Effort;
  /** Of a playout. */
  seed?: number;
}

/** The engine's weights, in the order of its stages. */
export const weightParts = ["weights-early", "weights-later", "weights-last"] as const;

/** One stage's files of weights, packed, by name. */
export type PackedWeights = Record<string, string>;

/** Why the engine cannot answer. The last two are final, so nothing is tried again. */
export type Failure = "offline" | "stopped" | "outdated" | "unsupported" | "forbidden";

export type ToWorker =
  | { kind: "start"; packedWasm: string }
  | { kind: "weights"; files: PackedWeights }
  | { kind: "ask"; id: number; question: Question }
  | { kind: "cancel"; id: number };

export type FromWorker =
  | { kind: "took-weights" | "working" }
  | { kind: "failed"; failure: Failure }
  | { kind: "answer"; id: number; text: string };
