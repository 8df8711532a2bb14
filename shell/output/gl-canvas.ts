import type { Appearance } from "../page/appearance.ts";

/** What a module that paints with Dear ImGui exports. */
export interface Painter {
  openCanvas(selector: string, font: ArrayBuffer): boolean;
  releaseCanvas(): void;
}

/** For a canvas that a module has opened: returns a test of whether it has its context. `changed` follows the answer. */
export function watchContext(
  canvas: EventTarget & { getContext(kind: "webgl2"): WebGL2RenderingContext | null },
  painter: Pick<Painter, "releaseCanvas">,
  changed: () => void,
): () => boolean {
  const context = canvas.getContext("webgl2");
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never restores it.
    event.preventDefault();
    painter.releaseCanvas();
    changed();
  });
  canvas.addEventListener("webglcontextrestored", changed);
  return () => context?.isContextLost() === false;
}

/** Opens a canvas for a module, and returns a test of whether it can be used now. `changed` follows the answer. */
export function openGlCanvas(
  canvas: HTMLCanvasElement,
  painter: Painter,
  font: ArrayBuffer,
  appearance: Appearance,
  changed: () => void,
): () => boolean {
  const isOpen = painter.openCanvas(`#${canvas.id}`, font);
  const hasContext = isOpen ? watchContext(canvas, painter, changed) : undefined;
  appearance.subscribe(changed);
  return () => hasContext?.() === true && appearance.allowsCanvas;
}
