// node tests/bench/coach.ts [tenths] [moves] [hints] [--seed N] [--effort EFFORT]: the ratings beside what happens
// when the hint is followed, on the boards of weak, middling and strong players. Run scripts/build first.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";

interface Tenth {
  positions: number;
  rated: number;
  observed: number;
}

interface Tally {
  count: number;
  of: number;
}

interface Findings {
  tenths: Tenth[];
  moves: number;
  meanError: number;
  costlyFaulted: Tally;
  cheapFaulted: Tally;
  riskyHints: Tally;
  fatalHints: string[];
}

const { values: options, positionals } = parseArgs({
  options: { seed: { type: "string", default: "9000" }, effort: { type: "string", default: "normal" } },
  allowPositionals: true,
});
const fewestPositions = 200;

function calibrate(source: string, check: string): Findings {
  const words = `calibrate ${source} ${check} --seed ${options.seed} --effort ${options.effort} --json`.split(" ");
  const output = execFileSync(join(import.meta.dirname, "../../build/bin/twenty48-dev"), words, { encoding: "utf8" });
  return JSON.parse(output) as Findings;
}

function table(sources: Record<string, string>, check: string, row: (findings: Findings) => object): void {
  console.table(Object.entries(sources).map(([name, source]) => ({ name, ...row(calibrate(source, check)) })));
}

const told = ({ count, of }: Tally): string => `${count} of ${of}`;

const checks: Record<string, () => void> = {
  tenths() {
    console.log(`Observed less rated, in points, in each tenth that has ${fewestPositions} positions or more`);
    const sources = {
      random: "--player random --positions 40000",
      "corner 2": "--player corner --depth 2 --positions 120000",
      "corner 2, late": "--player corner --depth 2 --second-chances --positions 3000",
      "expert, late": "--player expert --second-chances --positions 2500",
    };
    table(sources, "--quota 500 --games 3 --horizon 60", ({ tenths }) =>
      Object.fromEntries(
        tenths.map(({ positions, rated, observed }, index) => [
          `${10 * index}%`,
          positions < fewestPositions ? "" : Number((100 * (observed - rated)).toFixed(1)),
        ]),
      ),
    );
  },

  moves() {
    const sources = {
      "corner 2, late": "--player corner --depth 2 --second-chances --positions 50",
      "expert, late": "--player expert --second-chances --positions 50",
    };
    table(sources, "--check moves --horizon 60 --games 100", ({ moves, meanError, costlyFaulted, cheapFaulted }) => ({
      moves,
      "mean error": Number((100 * meanError).toFixed(1)),
      "faulted, of those that cost 20 or more": told(costlyFaulted),
      "of those that cost 3 or less": told(cheapFaulted),
    }));
  },

  hints() {
    const sources = {
      random: "--player random --positions 4000",
      quick: "--player quick --positions 3000",
      "corner 1": "--player corner --depth 1 --positions 2000",
      "random, late": "--player random --second-chances --positions 1000",
    };
    table(sources, "--check hints --horizon 40 --games 100", ({ riskyHints, fatalHints }) => ({
      "take a risk that another move does not": told(riskyHints),
      "and are worse for it": fatalHints.join(" "),
    }));
  },
};

for (const name of positionals.length > 0 ? positionals : Object.keys(checks)) {
  if (!checks[name]) throw new Error(`there is no check ${name}`);
  checks[name]();
}
