// Writes build/package/: what package.json exports, with its types. Everything is bundled, so it has no dependencies.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type BuildOptions } from "esbuild";
import { embed, pack, readModule } from "./embed-wasm.ts";

const outdir = "build/package";
const common = { outdir, bundle: true, format: "esm", target: "es2022" } satisfies BuildOptions;

function licenceOf(packageFolder: string): string {
  const file = readdirSync(packageFolder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${packageFolder} has no licence file`);
  return `== ${packageFolder.replace(/.*node_modules\//, "")} ==\n\n${readFileSync(`${packageFolder}/${file}`, "utf8")}`;
}

function notices(bundledFiles: string[]): string {
  const folders = new Set(bundledFiles.flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const compiledIn = ["CLI11", "nlohmann_json", "RapidJSON"].map(
    (name) => `== ${name} ==\n\n${readFileSync(`scripts/lib/licences/${name}.txt`, "utf8")}`,
  );
  const preface = "The command, the engine and the server hold these libraries. For the game, see dist/NOTICES.txt.\n";
  return [preface, ...compiledIn, ...[...folders].sort().map(licenceOf)].join("\n");
}

rmSync(outdir, { recursive: true, force: true });

await build({
  ...common,
  entryPoints: ["shell/package/index.ts", "shell/package/element.ts"],
  plugins: [embed({ wasm: pack(readModule("api")) })],
  // Without splitting, each is one file that a site can copy.
  splitting: false,
});

const { metafile } = await build({
  ...common,
  entryPoints: ["shell/package/bin.ts", "shell/package/server.ts"],
  platform: "node",
  splitting: true,
  metafile: true,
  // The CommonJS packages in the bundle require Node's own modules.
  banner: { js: `const require = (await import("node:module")).createRequire(import.meta.url);` },
});
writeFileSync(`${outdir}/NOTICES.txt`, notices(Object.keys(metafile.inputs)));

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "shell/package/tsconfig.types.json"], {
  stdio: "inherit",
});
