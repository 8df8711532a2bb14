// node tests/bench/engine.ts [--from FILE] [--samples N] [--peer NAME=ADAPTER]...: CPU time for a hint in WebAssembly at each
// effort, beside any peers, taking turns on the same boards. Run scripts/build first.
//
// The boards are short runs, spread evenly over a whole game or over a climb to 32768 from each board of FILE.
// An adapter is a module whose default export takes a board code and gives a direction, or a promise of one.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { load } from "twenty48";

type Chooser = (board: string) => string | null | Promise<string>;

const boardsInRun = 3;
const engine = await load();
const { values: options } = parseArgs({
  options: {
    from: { type: "string" },
    samples: { type: "string", default: "200" },
    peer: { type: "string", multiple: true, default: [] },
  },
});

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let randomState = 1;
function random(): number {
  randomState = (randomState * 48271) % 2147483647;
  return randomState / 2147483647;
}

function withSpawn(board: string): string {
  const empty = Array.from(board.matchAll(/0/g), ({ index }) => index);
  const cell = empty[Math.floor(random() * empty.length)] ?? 0;
  return board.slice(0, cell) + (random() < 0.9 ? "1" : "2") + board.slice(cell + 1);
}

function boardsUpTo32768(start: string): string[] {
  const boards = [];
  for (let board = start; !board.includes("f");) {
    const best = engine.hint(board, { effort: "fast" }).best;
    if (!best) break;
    boards.push(board);
    board = withSpawn(engine.slide(board, best).board);
  }
  return boards;
}

/** Plays again until a game gets close to 32768, so that the hard boards have their share. */
function completeGame(start: string): string[] {
  const sumOf = (board: string): number => Array.from(board).reduce((sum, tile) => sum + 2 ** parseInt(tile, 18), 0);
  for (let attempt = 0; attempt < 50; attempt++) {
    const boards = boardsUpTo32768(start);
    if (sumOf(boards.at(-1) ?? start) > 32700) return boards;
  }
  throw new Error(`no game from ${start} came close to 32768`);
}

const choosers = new Map<string, Chooser>();
for (const effort of ["fast", "normal", "deep"] as const) {
  choosers.set(effort, (board) => engine.hint(board, { effort }).best);
}
for (const peer of options.peer) {
  const [name = "", path = ""] = peer.split(/=(.*)/);
  choosers.set(name, ((await import(pathToFileURL(resolve(path)).href)) as { default: Chooser }).default);
}

const starts = options.from ? readFileSync(options.from, "utf8").trim().split(/\s+/) : ["0000010000000010"];
const boards = starts.flatMap(completeGame);

// Unpacking tables and compiling are not part of a move.
for (const choose of choosers.values()) {
  for (const board of boards.slice(-20)) await choose(board);
}

const times = new Map<string, number[]>(Array.from(choosers.keys(), (name) => [name, []]));
const samples = Number(options.samples);
for (let sample = 0; sample < samples; sample++) {
  const first = Math.floor(((sample + random()) / samples) * (boards.length - boardsInRun));
  for (const [name, choose] of choosers) {
    for (const board of boards.slice(first, first + boardsInRun)) {
      const started = cpuMilliseconds();
      await choose(board);
      times.get(name)?.push(cpuMilliseconds() - started);
    }
  }
}

const rounded = (milliseconds = NaN): number => Number(milliseconds.toPrecision(3));
console.table(
  Array.from(times, ([name, spent]) => ({
    engine: name,
    boards: spent.sort((a, b) => a - b).length,
    "mean ms": rounded(spent.reduce((sum, time) => sum + time) / spent.length),
    "p99 ms": rounded(spent[Math.ceil(0.99 * spent.length) - 1]),
    "worst ms": rounded(spent.at(-1)),
  })),
);
