/** Calls back when a module's canvas loses its WebGL context, and when it gets it back. */
export function watchContext(canvas: EventTarget, module: { releaseCanvas(): void }, changed: () => void): void {
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never restores it.
    event.preventDefault();
    module.releaseCanvas();
    changed();
  });
  canvas.addEventListener("webglcontextrestored", changed);
}
