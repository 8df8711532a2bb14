import packedEngine from "embed:wasm";
import createModule from "../../build/wasm/web/engine.cjs";
import { unpack } from "../page/parts/unpack.ts";
import type { Engine, Hint, Slide, Verdict } from "./types.ts";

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

/** Starts an engine, with memory of its own. It fetches nothing: the WebAssembly is inside this module. */
export async function load(): Promise<Engine> {
  const module = await createModule({ wasmBinary: await unpack(packedEngine) });
  return {
    slide(board, direction) {
      const json = module.slideJson(requireText(board, "board"), requireText(direction, "direction"));
      const slide = JSON.parse(json) as Slide | { error: string };
      if ("error" in slide) throw new Error(slide.error);
      return slide;
    },

    hint(board, { player = "expert", effort = "normal", depth } = {}) {
      if (depth !== undefined && !(Number.isInteger(depth) && depth >= 1 && depth <= largestInt)) {
        throw new RangeError("depth must be a whole number from 1 up");
      }
      // What one search leaves in its table would change the next one's values, which must equal the command's.
      module.resetEngine();
      const error = module.beginHint(
        requireText(board, "board"),
        requireText(player, "player"),
        requireText(effort, "effort"),
        depth ?? 0,
      );
      if (error) throw new Error(error);
      while (!module.continueHint());
      return JSON.parse(module.hintJson()) as Hint;
    },

    verify(record) {
      const bytes = bytesOf(record);
      return bytes ? (JSON.parse(module.verifyJson(bytes)) as Verdict) : { valid: false, error: "a record is text" };
    },
  };
}
