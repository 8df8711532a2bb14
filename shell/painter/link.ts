import runPainter from "embed:painter.js";
import type { FromPainter, PainterFiles, Port, ToPainter } from "./messages.ts";

export type Send = (message: ToPainter) => void;
type Hear = (message: FromPainter) => void;

/** In milliseconds: how long a worker may owe a picture before the table shows, and before it is given up. */
const patience = { late: 1000, failed: 8000 };

/** Throws where there is no OffscreenCanvas. Any later failure is heard, once. */
export function paintInWorker(canvas: HTMLCanvasElement, files: PainterFiles, hear: Hear): Send {
  const offscreen = canvas.transferControlToOffscreen();
  // A classic worker from a blob is the only kind that a sandboxed frame and file:// both allow.
  const address = URL.createObjectURL(new Blob([`(${String(runPainter)})(self)`], { type: "text/javascript" }));
  const worker = new Worker(address, { name: "painter" });
  let sent = 0;
  let watch: object | undefined;
  // It waits for a frame of the page's own too, since a hidden page gets none, and nor does its painter.
  const expectPicture = (kind: keyof typeof patience): void => {
    const own = (watch = {});
    const blame = (): void => {
      if (own === watch) pass({ kind });
    };
    setTimeout(() => own === watch && requestAnimationFrame(() => setTimeout(blame, 200)), patience[kind]);
  };
  const pass: Hear = (message) => {
    URL.revokeObjectURL(address);
    watch = undefined;
    if (message.kind === "late") expectPicture("failed");
    if (message.kind === "shows" && message.heard < sent) expectPicture("late");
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
  return (message) => {
    sent++;
    worker.postMessage(message);
    if (!watch) expectPicture("late");
  };
}

export function paintInPage(canvas: HTMLCanvasElement, files: PainterFiles, hear: Hear): Send {
  const port: Port = { postMessage: hear };
  runPainter(port);
  const send: Send = (data) => port.onmessage?.({ data });
  send({ kind: "open", canvas, ...files });
  return send;
}
