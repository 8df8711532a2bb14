import { readFileSync } from "node:fs";
import createEngine from "../../build/wasm/web/engine.cjs";
import type { PackedWeights } from "../../shell/engine/messages.ts";
import { pack } from "./embed-wasm.ts";

const engine = await createEngine({ wasmBinary: readFileSync("build/wasm/web/engine.wasm") });

/** The engine says which files a stage has. */
export function packWeights(stage: number): PackedWeights {
  const names = engine.weightFilesOf(stage).split(" ");
  return Object.fromEntries(names.map((name) => [name, pack(readFileSync(`core/engine/shipped/${name}.bin`))]));
}
