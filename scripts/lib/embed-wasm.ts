// Puts binary files into scripts. Deflating first keeps base64 from costing a third more after the server's gzip.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { zlibAsync } from "@gfx/zopfli";
import type { Plugin } from "esbuild";

/** Reversed by `unpack` in shell/page/parts/unpack.ts. */
export function pack(bytes: Uint8Array): string {
  return deflateSync(bytes, { level: 9, memLevel: 9 }).toString("base64");
}

/** Like `pack` and a twentieth smaller, for what most players download. It takes seconds, so its results are kept. */
export async function packTightly(bytes: Uint8Array): Promise<string> {
  const kept = `build/packed/${createHash("sha256").update(bytes).digest("hex")}`;
  if (!existsSync(kept)) {
    mkdirSync("build/packed", { recursive: true });
    // Another build may be reading it.
    writeFileSync(`${kept}.${process.pid}`, await zlibAsync(bytes, { numiterations: 2 }));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept, "base64");
}

export function readModule(name: string): Uint8Array {
  return readFileSync(`build/wasm/web/${name}.wasm`);
}

/** Lets a bundle import each of these texts as "embed:NAME". One whose name ends in .js is a module. */
export function embed(texts: Record<string, string>): Plugin {
  return {
    name: "embed",
    setup(build) {
      build.onResolve({ filter: /^embed:/ }, ({ path }) => ({ path: path.slice("embed:".length), namespace: "embed" }));
      build.onLoad({ filter: /./, namespace: "embed" }, ({ path }) => ({
        contents: texts[path],
        loader: path.endsWith(".js") ? "js" : "text",
      }));
    },
  };
}
