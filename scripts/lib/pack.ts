// node scripts/lib/pack.ts FOLDER: packs what scripts/build made, as a zip for portals and as an npm tarball.
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import manifest from "../../package.json" with { type: "json" };

const root = join(import.meta.dirname, "../..");
const folder = resolve(process.argv[2] ?? join(root, "build/packages"));
const stem = join(folder, `${manifest.name}-${manifest.version}`);

mkdirSync(folder, { recursive: true });
for (const earlier of readdirSync(folder).filter((name) => /^twenty48-.*\.(zip|tgz)$/.test(name))) {
  rmSync(join(folder, earlier));
}

const site = readdirSync(join(root, "dist"))
  .sort()
  .map((name) => [name, readFileSync(join(root, "dist", name))] as const);
// With a fixed date, the same files give the same zip.
writeFileSync(`${stem}.zip`, zipSync(Object.fromEntries(site), { level: 9, mtime: new Date(2020, 0, 1) }));

// The `prepare` script would build everything again.
execFileSync("npm", ["pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", folder], { cwd: root });

console.log(`${stem}.zip\n${stem}.tgz`);
