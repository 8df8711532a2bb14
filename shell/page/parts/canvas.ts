import packedFont from "embed:canvas-font";
import packedWasm from "embed:wasm";
import createPainter from "../../../build/wasm/web/canvas.cjs";
import { showBoardCanvas } from "../../output/board-canvas.ts";
import { parts } from "./registry.ts";
import { unpack } from "./unpack.ts";

parts.canvas = async (session, appearance) => {
  const [painter, font] = await Promise.all([
    unpack(packedWasm).then((wasmBinary) => createPainter({ wasmBinary })),
    unpack(packedFont),
  ]);
  showBoardCanvas(session, appearance, painter, font);
};
