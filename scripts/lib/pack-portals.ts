// node scripts/lib/pack-portals.ts FOLDER [PORTAL...]: builds the site for these portals, or all, and zips each.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { portals, targetFor } from "./targets.ts";
import { zipFolder } from "./zip.ts";

const [, , folder = "build/packages", ...chosen] = process.argv;
mkdirSync(folder, { recursive: true });
for (const portal of chosen.length > 0 ? chosen : Object.keys(portals)) {
  execFileSync(process.execPath, ["scripts/lib/build-site.ts", portal], { stdio: "inherit" });
  const zip = join(folder, `${manifest.name}-${manifest.version}-${portal}.zip`);
  writeFileSync(zip, zipFolder(targetFor(portal).folder));
  console.log(zip);
}
