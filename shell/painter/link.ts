import runPainter from "embed:painter.js";
import type { FromPainter, PainterFiles, Port, ToPainter } from "./messages.ts";

export type Send = (message: ToPainter) => void;
type Hear = (message: FromPainter) => void;

/** Throws where there is no OffscreenCanvas. Any later failure is heard, once. */
export function paintInWorker(canvas: HTMLCanvasElement, files: PainterFiles, hear: Hear): Send {
  const offscreen = canvas.transferControlToOffscreen();
  // A classic worker from a blob is the only kind that a sandboxed frame and file:// both allow.
  const address = URL.createObjectURL(new Blob([`(${String(runPainter)})(self)`], { type: "text/javascript" }));
  const worker = new Worker(address, { name: "painter" });
  const pass: Hear = (message) => {
    URL.revokeObjectURL(address);
    if (message.kind === "failed") {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
    hear(message);
  };
  worker.onmessage = ({ data }: MessageEvent<FromPainter>) => pass(data);
  worker.onerror = (event) => {
    event.preventDefault();
    pass({ kind: "failed" });
  };
  worker.postMessage({ kind: "open", canvas: offscreen, ...files } satisfies ToPainter, [offscreen]);
  return (message) => worker.postMessage(message);
}

export function paintInPage(canvas: HTMLCanvasElement, files: PainterFiles, hear: Hear): Send {
  const port: Port = { postMessage: hear };
  runPainter(port);
  const send: Send = (data) => port.onmessage?.({ data });
  send({ kind: "open", canvas, ...files });
  return send;
}
