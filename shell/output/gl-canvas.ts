import type { Appearance } from "../page/appearance.ts";

/** What a module that paints with Dear ImGui exports. */
export interface Painter {
  openCanvas(selector: string, font: ArrayBuffer): boolean;
  releaseCanvas(): void;
}

/** Calls back when a canvas loses its WebGL context, and when it gets it back. */
export function watchContext(canvas: EventTarget, painter: Pick<Painter, "releaseCanvas">, changed: () => void): void {
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never restores it.
    event.preventDefault();
    painter.releaseCanvas();
    changed();
  });
  canvas.addEventListener("webglcontextrestored", changed);
}

/** Opens a canvas for a module, and returns a test of whether it can be used now. `changed` follows the answer. */
export function openGlCanvas(
  canvas: HTMLCanvasElement,
  painter: Painter,
  font: ArrayBuffer,
  appearance: Appearance,
  changed: () => void,
): () => boolean {
  const context = painter.openCanvas(`#${canvas.id}`, font) ? canvas.getContext("webgl2") : null;
  watchContext(canvas, painter, changed);
  appearance.subscribe(changed);
  return () => context !== null && !context.isContextLost() && appearance.allowsCanvas;
}
