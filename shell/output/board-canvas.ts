import packedFont from "embed:canvas-font";
import packedWasm from "embed:wasm";
import { byId } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { paintInPage, paintInWorker, type Send } from "../painter/link.ts";
import type { FromPainter } from "../painter/messages.ts";
import { watchDevicePixels } from "./device-pixels.ts";

/** Keeps a painter told of the game. Whenever its picture is missing, late or of another size, the table beneath shows. */
export function start({ session, appearance }: Page): void {
  const area = byId("play");
  let send: Send | undefined;
  let measuredSide = 0;
  let side = 0;
  let sizing = 0;
  let pausedByHost = session.view.pausedByHost;

  const sendLook = (): void => {
    const wantedSide = appearance.allowsCanvas ? measuredSide : 0;
    if (wantedSide !== side) {
      side = wantedSide;
      sizing++;
      // The painter's next frame comes too late for this one of the page, which would stretch the old picture.
      area.classList.remove("painted");
    }
    const { dark, classic, reducedMotion } = appearance;
    send?.({ kind: "look", look: { side, sizing, dark, classic, still: reducedMotion || pausedByHost } });
  };

  const startPainter = (place: typeof paintInWorker, failed?: () => void): void => {
    const hear = (message: FromPainter): void => {
      area.classList.toggle("painted", message.kind === "shows" && message.sizing === sizing);
      if (message.kind === "opened") {
        send = line;
        session.order({ kind: "look" });
        sendLook();
      } else if (message.kind === "failed") {
        send = undefined;
        failed?.();
      }
    };
    const line = place(byId("canvas", HTMLCanvasElement), { packedWasm, packedFont }, hear);
  };
  const startInPage = (): void => {
    // A canvas that was given to a worker never comes back.
    byId("canvas").replaceWith(byId("canvas").cloneNode());
    startPainter(paintInPage);
  };
  try {
    startPainter(paintInWorker, startInPage);
  } catch {
    startInPage();
  }

  // Not the canvas, which may be replaced. It fills the area.
  watchDevicePixels(area, ({ width }) => {
    if (width === measuredSide) return;
    measuredSide = width;
    sendLook();
  });
  appearance.subscribe(sendLook);
  session.subscribe(({ view, news }) => {
    send?.({ kind: "cue", cue: { ...news, ...view } });
    if (view.pausedByHost === pausedByHost) return;
    pausedByHost = view.pausedByHost;
    sendLook();
  });
}
