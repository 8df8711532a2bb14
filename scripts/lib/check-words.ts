// node scripts/lib/check-words.ts FILE...: says what is wrong with each translation. The build checks the same.
import { basename } from "node:path";
import { faultsIn } from "./translations.ts";
import { readTable } from "./words.ts";

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error("usage: node scripts/lib/check-words.ts shell/words/TAG.json...");
  process.exitCode = 2;
}
for (const path of paths) {
  let faults: string[];
  try {
    faults = faultsIn(basename(path, ".json"), readTable(path)).map((fault) => `${path}: ${fault}`);
  } catch (error) {
    faults = [(error as Error).message];
  }
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
  else console.log(`${path}: complete`);
}
