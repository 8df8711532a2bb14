// node tests/bench/coach.ts [--quota N] [--seed N]: the coach's ratings beside what happens when it plays on, for positions
// from its own games and from weaker players'. Run scripts/build first.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";

interface Tenth {
  positions: number;
  rated: number;
  observed: number;
}

const { values: options } = parseArgs({
  options: { quota: { type: "string", default: "1000" }, seed: { type: "string", default: "1000" } },
});
const fewestPositions = 200;
const sources: Record<string, string> = {
  coach: "--player coach --positions 40000",
  "coach, late": "--player coach --second-chances --positions 40000",
  random: "--player random --positions 40000",
  quick: "--player quick --positions 40000",
  "greedy 2": "--player greedy --depth 2 --positions 40000",
  "corner 2": "--player corner --depth 2 --positions 30000",
};

function calibrate(source: string): Tenth[] {
  const words = ["calibrate", ...source.split(" "), "--quota", options.quota, "--seed", options.seed, "--json"];
  const output = execFileSync(join(import.meta.dirname, "../../build/bin/twenty48"), words, { encoding: "utf8" });
  return (JSON.parse(output) as { tenths: Tenth[] }).tenths;
}

const pointsOff = ({ rated, observed }: Tenth): number => 100 * (observed - rated);
const isFull = (tenth: Tenth): boolean => tenth.positions >= fewestPositions;
const columns = Object.entries(sources).map(([name, source]) => ({ name, tenths: calibrate(source) }));

function cell(tenth: Tenth | undefined): string {
  return tenth && isFull(tenth) ? `${pointsOff(tenth).toFixed(1)} (${String(tenth.positions)})` : "";
}

console.log(`Observed less rated, in points (positions), where a tenth has ${String(fewestPositions)} or more`);
console.table(
  Array.from({ length: 10 }, (_, index) => ({
    rating: `${String(10 * index)}-${String(10 * index + 10)}%`,
    ...Object.fromEntries(columns.map(({ name, tenths }) => [name, cell(tenths[index])])),
  })),
);
const errors = columns.flatMap(({ tenths }) => tenths.filter(isFull).map((tenth) => Math.abs(pointsOff(tenth))));
console.log(`Largest error: ${Math.max(...errors).toFixed(1)} points, over ${String(errors.length)} tenths`);
