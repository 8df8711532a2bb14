import packedFont from "embed:canvas-font";
import packedWasm from "embed:wasm";
import createGame from "../../build/wasm/web/game.cjs";
import { unpack } from "../unpack.ts";
import { parts } from "./registry.ts";

parts.game = async () => {
  const [wasmBinary, font] = await Promise.all([unpack(packedWasm), unpack(packedFont)]);
  return { game: await createGame({ wasmBinary }), font };
};
