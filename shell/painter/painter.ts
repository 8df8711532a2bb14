// Paints the board, in a worker or in the page, and only while the picture changes.
import createModule from "../../build/wasm/web/canvas.cjs";
import { watchContext } from "./context.ts";
import { unpack } from "../page/parts/unpack.ts";
import type { Look, Port, ToPainter } from "./messages.ts";

/** The parameter of the function that the build wraps round this file. */
declare const port: Port;

async function open({ canvas, packedWasm, packedFont }: Extract<ToPainter, { kind: "open" }>): Promise<void> {
  const [module, font] = await Promise.all([
    unpack(packedWasm).then((wasmBinary) => createModule({ wasmBinary })),
    unpack(packedFont),
  ]);
  if (!module.openCanvas(canvas, font)) throw new Error("There is no WebGL 2");

  let look: Look | undefined;
  let shown: number | undefined;
  let frameRequest = 0;
  let heard = 0;
  let told = 0;

  const tellShown = (): void => port.postMessage({ kind: "shows", sizing: shown, heard: (told = heard) });
  const paint = (now: number): void => {
    frameRequest = 0;
    if (!look || look.side === 0 || !module.hasContext()) {
      shown = undefined;
      tellShown();
      return;
    }
    const { side, sizing, dark, classic, still } = look;
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
    if (module.paintFrame(now, side, dark, classic, still)) requestFrame();
    if (shown === sizing) {
      if (told !== heard) tellShown();
      return;
    }
    // By then the browser has taken this frame, so the page cannot uncover an older one.
    requestAnimationFrame(() => {
      shown = sizing;
      tellShown();
    });
  };
  const requestFrame = (): void => {
    frameRequest ||= requestAnimationFrame(paint);
  };
  watchContext(canvas, module, requestFrame);

  port.onmessage = ({ data }) => {
    if (data.kind === "look") look = data.look;
    heard++;
    if (data.kind !== "cue" || module.follow(data.cue)) requestFrame();
    else if (!frameRequest) tellShown();
  };
  port.postMessage({ kind: "opened" });
}

port.onmessage = ({ data }) => {
  if (data.kind === "open") open(data).catch(() => port.postMessage({ kind: "failed" }));
};
