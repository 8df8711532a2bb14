import type { CDPSession, Page } from "@playwright/test";
import { painterWorker, preparePainter } from "./painter.ts";

export interface PageMemory {
  heapBytes: number;
  wasmBytes: number;
  nodes: number;
  listeners: number;
}

declare const wasmMemories: WebAssembly.Memory[];

/** Call before the page loads. Returns a way to measure the main thread's memory, and the painter's WebAssembly's. */
export async function watchMemory(page: Page): Promise<() => Promise<PageMemory>> {
  await preparePainter(page, () => {
    const keeper = self.top ?? self;
    if (keeper === self) Object.assign(self, { wasmMemories: [] });
    const instantiate = WebAssembly.instantiate.bind(WebAssembly);
    const tracked = async (bytes: BufferSource, imports: WebAssembly.Imports): Promise<unknown> => {
      const result = await instantiate(bytes, imports);
      const memories = Object.values(result.instance.exports).filter((item) => item instanceof WebAssembly.Memory);
      (keeper as unknown as { wasmMemories: unknown[] }).wasmMemories.push(...memories);
      return result;
    };
    Object.assign(WebAssembly, { instantiate: tracked });
  });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  return async () => {
    await cdp.send("HeapProfiler.collectGarbage");
    const metric = await readMetrics(cdp);
    const countBytes = (): number => wasmMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
    const painter = await painterWorker(page);
    const wasmBytes = (await page.evaluate(countBytes)) + ((await painter?.evaluate(countBytes)) ?? 0);
    return {
      heapBytes: metric("JSHeapUsedSize"),
      wasmBytes,
      nodes: metric("Nodes"),
      listeners: metric("JSEventListeners"),
    };
  };
}

export async function readMetrics(cdp: CDPSession): Promise<(name: string) => number> {
  const { metrics } = await cdp.send("Performance.getMetrics");
  return (name) => metrics.find((metric) => metric.name === name)?.value ?? NaN;
}
