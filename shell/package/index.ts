import packedEngine from "embed:wasm";
import createModule from "../../build/wasm/web/api.cjs";
import { unpack } from "../page/parts/unpack.ts";
import type { Scoring } from "./scoring.ts";
import type { Engine, Hint, Rating, Score, Slide, Solved, Verdict } from "./types.ts";

export type * from "./types.ts";

// As largestVerifiedInput in core/formats/verify.hpp. One byte more is enough to be refused there.
const largestInput = 8 << 20;
const largestInt = 2 ** 31 - 1;

function requireText(value: unknown, name: string): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}

function requireCount(value: number, name: string): number {
  if (Number.isInteger(value) && value >= 1 && value <= largestInt) return value;
  throw new RangeError(`${name} must be a whole number from 1 up`);
}

function bytesOf(record: unknown): Uint8Array | undefined {
  if (typeof record === "string") return new TextEncoder().encode(record.slice(0, largestInput + 1));
  return record instanceof Uint8Array ? record.subarray(0, largestInput + 1) : undefined;
}

function resultOf(json: string): unknown {
  const result = JSON.parse(json) as { error?: string };
  if (result.error !== undefined) throw new Error(result.error);
  return result;
}

/** The function may use the engine itself, so whichever was scoring before is put back. */
function hintBy(module: Scoring, score: Score, search: () => string): Hint {
  if (typeof score !== "function") throw new TypeError("score must be a function");
  const outer = module.score;
  module.score = score;
  const json = search();
  module.score = outer;
  const result = resultOf(json) as Hint | { failedOn: string };
  if (!("failedOn" in result)) return result;
  const { thrown, answer } = module.fault ?? {};
  const fault = answer
    ? `returned ${answer}, which is not a finite number,`
    : `threw${thrown instanceof Error ? ` ${String(thrown)}` : ""}`;
  throw new Error(`score ${fault} on the board ${result.failedOn}`, { cause: thrown });
}

/** Starts an engine, with memory of its own. It fetches nothing: the WebAssembly is inside this module. */
export async function load(): Promise<Engine> {
  const module = await createModule({ wasmBinary: await unpack(packedEngine) });
  return {
    slide(board, direction) {
      return resultOf(module.slideJson(requireText(board, "board"), requireText(direction, "direction"))) as Slide;
    },

    hint(board, { player, score, effort = "normal", depth } = {}) {
      const moves = depth === undefined ? 0 : requireCount(depth, "depth");
      const [code, effortName] = [requireText(board, "board"), requireText(effort, "effort")];
      if (score === undefined)
        return resultOf(
          module.hintJson(code, requireText(player === undefined ? "expert" : player, "player"), effortName, moves),
        ) as Hint;
      if (player !== undefined) throw new TypeError("give a player or a score, not both");
      return hintBy(module as Scoring, score, () => module.scoredHintJson(code, effortName, moves));
    },

    rate(board, { effort = "normal", level = "expert" } = {}) {
      const code = requireText(board, "board");
      return resultOf(module.rateJson(code, requireText(effort, "effort"), requireText(level, "level"))) as Rating;
    },

    solve(board, { target, formation = "" } = {}) {
      const tile = target === undefined ? 0 : requireCount(target, "target");
      return resultOf(
        module.solveJson(requireText(board, "board"), tile, requireText(formation, "formation")),
      ) as Solved;
    },

    verify(record) {
      const bytes = bytesOf(record);
      return bytes ? (JSON.parse(module.verifyJson(bytes)) as Verdict) : { valid: false, error: "a record is text" };
    },
  };
}
