import type { CDPSession, Page } from "@playwright/test";

export interface PageMemory {
  heapBytes: number;
  wasmBytes: number;
  nodes: number;
  listeners: number;
}

declare const wasmMemories: WebAssembly.Memory[];

/** Call before the page loads. Returns a way to measure the main thread's memory after a full collection. */
export async function watchMemory(page: Page): Promise<() => Promise<PageMemory>> {
  await page.addInitScript(() => {
    if (window === top) Object.assign(window, { wasmMemories: [] });
    const instantiate = WebAssembly.instantiate.bind(WebAssembly);
    const tracked = async (bytes: BufferSource, imports: WebAssembly.Imports): Promise<unknown> => {
      const result = await instantiate(bytes, imports);
      const memories = Object.values(result.instance.exports).filter((item) => item instanceof WebAssembly.Memory);
      (top as unknown as { wasmMemories: unknown[] }).wasmMemories.push(...memories);
      return result;
    };
    Object.assign(WebAssembly, { instantiate: tracked });
  });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  return async () => {
    await cdp.send("HeapProfiler.collectGarbage");
    const metric = await readMetrics(cdp);
    const wasmBytes = await page.evaluate(() => wasmMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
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
