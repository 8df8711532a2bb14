// Between the page and the worker that runs the user's code. That code could forge any answer, so all of it is only data.
import type * as generated from "../../build/wasm/web/workshop.cjs";
import type { Bound, Plain } from "../page/parts/embind.ts";

export type WorkshopModule = Bound<generated.MainModule>;
export type Choice = Plain<generated.Choice>;
export type PlayedGame = Plain<generated.PlayedGame>;

export interface Fault {
  kind: "threw" | "notNumber" | "noFunction" | "endless" | "forbidden";
  /** What was thrown or answered. */
  text?: string;
  /** In the user's code, from 1. */
  line?: number;
  /** Of the board that the function was given. */
  tiles?: number[];
}

export type Answer<Value> = { value: Value } | { fault: Fault };

export interface Runner {
  /** The user's code begins after so many lines of the worker's script. */
  load(packedWasm: string, linesBefore: number): Promise<Answer<true>>;
  choose(board: string, depth: number): Answer<Choice>;
  playGame(player: string, depth: number, seed: number): Answer<PlayedGame>;
}

/** What the worker posts, this often, for as long as the function keeps returning. In milliseconds. */
export const heartbeat = { message: "alive", interval: 200 };
