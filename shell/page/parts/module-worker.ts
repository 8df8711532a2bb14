import { type Remote, wrap } from "comlink";

export interface ModuleWorker<Module> {
  module: Remote<Module>;
  stop(): void;
}

/** Starts a worker that calls `serveModule`. Rejects where workers are forbidden, or the module cannot run. */
export async function startModuleWorker<Module>(source: string, packedWasm: string): Promise<ModuleWorker<Module>> {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  const failure = new Promise<never>(
    (_resolve, reject) => (worker.onerror = () => reject(new Error("The worker failed"))),
  );
  try {
    const module = await Promise.race([wrap<(packed: string) => unknown>(worker)(packedWasm), failure]);
    return { module: module as Remote<Module>, stop: () => worker.terminate() };
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    URL.revokeObjectURL(address);
  }
}
