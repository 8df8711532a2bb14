import { readFileSync } from "node:fs";
import createEngine from "../../build/wasm/web/engine.cjs";
import type { PackedWeights } from "../../shell/engine/messages.ts";
import { pack, packTightly } from "./embed-wasm.ts";

const engine = await createEngine({ wasmBinary: readFileSync("build/wasm/web/engine.wasm") });

/** The engine says which files a stage has. */
export async function packWeights(stage: number): Promise<PackedWeights> {
  const packed: PackedWeights = {};
  for (const name of engine.weightFilesOf(stage).split(" ")) {
    const bytes = readFileSync(`core/engine/shipped/${name}.bin`);
    // The others are compressed already.
    packed[name] = stage === 0 || name.startsWith("level-") ? await packTightly(bytes) : pack(bytes);
  }
  return packed;
}
