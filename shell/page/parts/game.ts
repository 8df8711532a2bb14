import packedFont from "embed:canvas-font";
import packedWasm from "embed:wasm";
import createGame from "../../../build/wasm/web/game.cjs";
import type { Game } from "../session.ts";
import { unpack } from "./unpack.ts";
import { parts } from "./registry.ts";

parts.game = async () => {
  const [wasmBinary, font] = await Promise.all([unpack(packedWasm), unpack(packedFont)]);
  // The header alone is a module. Where WebAssembly is missing or forbidden, this fails cleanly and the glue would not.
  await WebAssembly.compile(wasmBinary.slice(0, 8));
  return { game: (await createGame({ wasmBinary })) as Game, font };
};
