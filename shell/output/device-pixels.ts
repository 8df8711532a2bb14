export interface PixelSize {
  width: number;
  height: number;
  /** Device pixels in a CSS pixel. */
  ratio: number;
}

// Every WebGL 2 device that we know of can draw this large.
const largestSide = 4096;

/** Reports an element's size in device pixels, now and after every resize, zoom or move to another screen. */
export function watchDevicePixels(element: Element, changed: (size: PixelSize) => void): void {
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const { width, height } = entry.contentRect;
    const pinch = visualViewport?.scale ?? 1;
    const ratio = Math.min(devicePixelRatio * Math.max(1, pinch), largestSide / Math.max(width, height));
    // The snapped size is exact, but Safari lacks it, and it ignores pinching and emulated ratios.
    const snapped = (entry.devicePixelContentBoxSize as readonly ResizeObserverSize[] | undefined)?.[0];
    const pixels = (css: number, exact = -Infinity): number =>
      Math.abs(exact - css * ratio) <= 1 ? exact : Math.round(css * ratio);
    changed({ width: pixels(width, snapped?.inlineSize), height: pixels(height, snapped?.blockSize), ratio });
  });
  const measure = (): void => {
    observer.disconnect();
    observer.observe(element);
  };
  const measureAtEveryRatio = (): void => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", measureAtEveryRatio, { once: true });
  };
  measureAtEveryRatio();
  visualViewport?.addEventListener("resize", measure);
}
