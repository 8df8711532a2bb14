import createGame from "../../../build/wasm/web/game.cjs";
import type { Game } from "../session.ts";
import { unpack } from "./unpack.ts";

export async function start(packedWasm: string): Promise<Game> {
  const wasmBinary = await unpack(packedWasm);
  // The header alone is a module. Where WebAssembly is missing or forbidden, this fails cleanly and the glue would not.
  new WebAssembly.Module(wasmBinary.slice(0, 8));
  return (await createGame({ wasmBinary })) as Game;
}
