// A part that reads one long file in a worker of its own, which takes its memory with it.
import packedWasm from "embed:wasm";
import workerSource from "embed:worker";
import type { MainModule, Reading } from "../../build/wasm/web/reader.cjs";
import { startModuleWorker } from "../page/parts/module-worker.ts";

export type Reader = (bytes: ArrayBuffer) => Promise<Reading>;

export function start(): Reader {
  return async (bytes) => {
    const worker = await startModuleWorker<MainModule>(workerSource, packedWasm);
    return worker.module.read(bytes).finally(() => worker.stop());
  };
}
