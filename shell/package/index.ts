import packedEngine from "embed:wasm";
import createModule from "../../build/wasm/web/api.cjs";
import { unpack } from "../page/parts/unpack.ts";
import type { Engine, Hint, Rating, Slide, Verdict } from "./types.ts";

export type * from "./types.ts";

// As largestVerifiedInput in core/formats/verify.hpp. One byte more is enough to be refused there.
const largestInput = 8 << 20;
const largestInt = 2 ** 31 - 1;

function requireText(value: unknown, name: string): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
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

/** Starts an engine, with memory of its own. It fetches nothing: the WebAssembly is inside this module. */
export async function load(): Promise<Engine> {
  const module = await createModule({ wasmBinary: await unpack(packedEngine) });
  return {
    slide(board, direction) {
      return resultOf(module.slideJson(requireText(board, "board"), requireText(direction, "direction"))) as Slide;
    },

    hint(board, { player = "expert", effort = "normal", depth } = {}) {
      if (depth !== undefined && !(Number.isInteger(depth) && depth >= 1 && depth <= largestInt)) {
        throw new RangeError("depth must be a whole number from 1 up");
      }
      const code = requireText(board, "board");
      return resultOf(
        module.hintJson(code, requireText(player, "player"), requireText(effort, "effort"), depth ?? 0),
      ) as Hint;
    },

    rate(board, { effort = "normal", level = "expert" } = {}) {
      const code = requireText(board, "board");
      return resultOf(module.rateJson(code, requireText(effort, "effort"), requireText(level, "level"))) as Rating;
    },

    verify(record) {
      const bytes = bytesOf(record);
      return bytes ? (JSON.parse(module.verifyJson(bytes)) as Verdict) : { valid: false, error: "a record is text" };
    },
  };
}
