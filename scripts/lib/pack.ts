// node scripts/lib/pack.ts FOLDER: packs what scripts/build made, as a zip for any site and as an npm tarball.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { zipFolder } from "./zip.ts";

const root = join(import.meta.dirname, "../..");
const folder = resolve(process.argv[2] ?? join(root, "build/packages"));
const stem = join(folder, `${manifest.name}-${manifest.version}`);

mkdirSync(folder, { recursive: true });
for (const earlier of readdirSync(folder).filter((name) => /^twenty48-.*\.(zip|tgz)$/.test(name))) {
  rmSync(join(folder, earlier));
}

writeFileSync(`${stem}.zip`, zipFolder(join(root, "dist")));

// Before npm 11, --ignore-scripts does not stop `prepare`, which would build everything again. A shell that does nothing does.
execFileSync("npm", ["pack", "--script-shell=true", "--loglevel=error", "--pack-destination", folder], { cwd: root });

console.log(`${stem}.zip\n${stem}.tgz`);
