// Puts binary files into scripts. Deflating first keeps base64 from costing a third more after the server's gzip.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Plugin } from "esbuild";

/** Reversed by `unpack` in shell/page/parts/unpack.ts. */
export function pack(bytes: Uint8Array): string {
  return deflateSync(bytes, { level: 9, memLevel: 9 }).toString("base64");
}

export function packModule(name: string): string {
  return pack(readFileSync(`build/wasm/web/${name}.wasm`));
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
