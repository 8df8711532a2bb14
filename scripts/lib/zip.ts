import { zipSync } from "fflate";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** With a fixed date, so that the same files give the same zip. */
export function zipFolder(folder: string): Uint8Array {
  const names = readdirSync(folder).sort();
  const files = names.map((name) => [name, readFileSync(join(folder, name))] as const);
  return zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2020, 0, 1) });
}
