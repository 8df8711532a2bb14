import type { MainModule } from "../../build/wasm/web/canvas.cjs";
import type { Appearance } from "../page/appearance.ts";
import { byId } from "../page/dom.ts";
import type { Session } from "../page/session.ts";
import { watchDevicePixels } from "./device-pixels.ts";
import { openGlCanvas } from "./gl-canvas.ts";

/** Paints frames only while the picture changes. Whenever the canvas cannot be used, the table beneath it shows. */
export function showBoardCanvas(
  session: Session,
  appearance: Appearance,
  painter: MainModule,
  font: ArrayBuffer,
): void {
  const area = byId("play");
  const canvas = byId("canvas", HTMLCanvasElement);
  let side = 0;
  let frameRequest = 0;

  const paint = (now: number): void => {
    cancelAnimationFrame(frameRequest);
    frameRequest = 0;
    const usable = side > 0 && isUsable();
    area.classList.toggle("painted", usable);
    if (!usable) return;
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
    if (painter.paintFrame(now, side, appearance.dark, appearance.classic, appearance.reducedMotion)) requestFrame();
  };
  const requestFrame = (): void => {
    frameRequest ||= requestAnimationFrame(paint);
  };
  const isUsable = openGlCanvas(canvas, painter, font, appearance, requestFrame);

  watchDevicePixels(canvas, ({ width }) => {
    if (width === side) return;
    side = width;
    // At once, so that no frame shows a stretched picture.
    paint(Number(document.timeline.currentTime));
  });
  painter.follow({ ...session.game.current().news, ...session.view });
  session.subscribe(({ view, news }) => {
    if (painter.follow({ ...news, ...view })) requestFrame();
  });
}
