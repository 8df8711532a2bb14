import type { Appearance } from "../page/appearance.ts";
import { byId } from "../page/dom.ts";
import { type PixelSize, watchDevicePixels } from "../output/device-pixels.ts";
import { watchContext } from "../painter/context.ts";
import type { CoachModule, Pane } from "./module.ts";

/** Paints all the coach's widgets in one WebGL canvas, and copies each to a canvas of its own. */
export class Easel {
  readonly #appearance: Appearance;
  readonly #canvas = byId("easel", HTMLCanvasElement);
  readonly #context: WebGL2RenderingContext | null;
  readonly #repaints: (() => void)[] = [];

  constructor(module: CoachModule, font: ArrayBuffer, appearance: Appearance) {
    this.#appearance = appearance;
    this.#context = module.openCanvas("#easel", font) ? this.#canvas.getContext("webgl2") : null;
    const repaintAll = (): void => this.#repaints.forEach((repaint) => repaint());
    watchContext(this.#canvas, module, repaintAll);
    appearance.subscribe(repaintAll);
  }

  /** Puts a canvas over a widget's HTML twin, and returns the way to repaint it. */
  attach(widget: HTMLElement, paint: (pane: Pane) => void): () => void {
    const target = widget.appendChild(document.createElement("canvas"));
    target.setAttribute("aria-hidden", "true");
    let size: PixelSize = { width: 0, height: 0, ratio: 1 };

    const repaint = (): void => {
      const usable = this.#context?.isContextLost() === false && this.#appearance.allowsCanvas;
      widget.classList.toggle("painted", usable);
      const { width, height, ratio } = size;
      if (!usable || width === 0 || height === 0) return;
      const source = this.#canvas;
      if (source.width < width) source.width = width;
      if (source.height < height) source.height = height;
      const textHeight = Math.round(parseFloat(getComputedStyle(target).fontSize) * ratio * 1.15);
      paint({ width, height, textHeight, dark: this.#appearance.dark, classic: this.#appearance.classic });
      // Setting the size also clears it. WebGL paints from the bottom left.
      Object.assign(target, { width, height });
      target.getContext("2d")?.drawImage(source, 0, height - source.height);
    };
    watchDevicePixels(target, (measured) => {
      size = measured;
      repaint();
    });
    this.#repaints.push(repaint);
    return repaint;
  }
}
