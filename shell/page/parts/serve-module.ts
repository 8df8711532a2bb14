// A worker that is one WebAssembly module. module-worker.ts is the page's side.
import { expose, proxy } from "comlink";
import { unpack } from "./unpack.ts";

export function serveModule(create: (options: { wasmBinary: ArrayBuffer }) => Promise<object>): void {
  expose(async (packedWasm: string) => proxy(await create({ wasmBinary: await unpack(packedWasm) })));
}
