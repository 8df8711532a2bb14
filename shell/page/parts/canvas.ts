import packedFont from "embed:canvas-font";
import packedWasm from "embed:wasm";
import { showBoardCanvas } from "../../output/board-canvas.ts";
import { parts } from "./registry.ts";

parts.canvas = (session, appearance) => showBoardCanvas(session, appearance, { packedWasm, packedFont });
