import type { Effort, Player } from "../words/vocabulary.ts";

export type Question =
  { kind: "hint"; board: string; player: Player; effort: Effort } | { kind: "rate"; board: string };

export type ToWorker =
  | { kind: "start"; packedWasm: string }
  | { kind: "ask"; id: number; question: Question }
  | { kind: "cancel"; id: number };

export type FromWorker = { kind: "ready" | "failed" } | { kind: "answer"; id: number; text: string };
