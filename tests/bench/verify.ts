// node tests/bench/verify.ts: moves verified a second by engine.verify, from a short game up to the input limit, beside
// the plain TypeScript of examples/records.ts. Run scripts/build first.
import { readFileSync } from "node:fs";
import { load } from "twenty48";
import { decode, encode, replay, undo } from "../../examples/records.ts";

const engine = await load();
const longest = decode(readFileSync(new URL("../fixtures/records/longest.txt", import.meta.url), "utf8").trim());

function verifyOrThrow(record: string): void {
  const verdict = engine.verify(record);
  if (!verdict.valid) throw new Error(verdict.error);
}

/** Millions of actions a second of CPU time: the median of nine samples, each of at least `sampleSize` actions. */
function measure(actions: number[], sampleSize: number, verify: (record: string) => unknown): number {
  const record = encode({ ...longest, actions });
  const repeats = Math.ceil(sampleSize / actions.length);
  const rates = Array.from({ length: 9 }, () => {
    const before = process.cpuUsage();
    for (let repeat = 0; repeat < repeats; repeat++) verify(record);
    const { user, system } = process.cpuUsage(before);
    return (repeats * actions.length) / (user + system);
  });
  return Number(rates.sort((a, b) => a - b)[4]?.toFixed(2));
}

// Each move is played and undone 116 times before it stands, which makes 8.3 million characters.
const atTheLimit = longest.actions
  .slice(0, -1)
  .flatMap((action) => Array.from({ length: 233 }, (_, index) => (index % 2 ? undo : action)));
const games = [longest.actions.slice(0, 1000), longest.actions.slice(0, 10_000), longest.actions, atTheLimit];

console.table(
  games.map((actions) => ({
    actions: actions.length,
    "WebAssembly, million/s": measure(actions, 2e6, verifyOrThrow),
    "TypeScript, million/s": actions === atTheLimit ? null : measure(actions, 3e4, (record) => replay(decode(record))),
  })),
);
