import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "twenty48";
import { builds, run } from "./support/command.mjs";

const engine = await load();

test("slide gives the board before the spawn", () => {
  assert.deepEqual(engine.slide("1122000000000000", "left"), { board: "2300000000000000", points: 12, moved: true });
  assert.deepEqual(engine.slide("B000000000000000", "up"), { board: "b000000000000000", points: 0, moved: false });
});

test("hint gives the values worked out by hand", () => {
  // Left and right merge both pairs and leave 14 cells empty, down leaves 12, and up is blocked.
  const { best, moves } = engine.hint("1122000000000000", { player: "greedy", depth: 1 });
  assert.deepEqual({ best, moves }, { best: "right", moves: { up: null, right: 14, down: 12, left: 14 } });
});

test("hint answers as the command does, whatever was asked before", () => {
  for (const options of [{}, { player: "quick" }, { player: "corner", depth: 2 }, { effort: "fast" }]) {
    const words = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const { stdout } = run([...builds.native, "hint", "a987123400110000", "--json", ...words]);
    engine.hint("a987123401010000", options);
    assert.deepEqual(engine.hint("a987123400110000", options), JSON.parse(stdout));
  }
  assert.equal(engine.hint("1212212112122121").best, null);
});

test("a wrong argument throws an error that names it, and the engine goes on", () => {
  const board = "1100000000000000";
  assert.throws(() => engine.slide("11", "left"), /16 characters/);
  assert.throws(() => engine.slide(board, "north"), /direction/);
  assert.throws(() => engine.slide([2, 2], "left"), /board must be a string/);
  assert.throws(() => engine.hint("hh00000000000000"), /262144/);
  assert.throws(() => engine.hint(board, { player: "exec:true" }), /player/);
  assert.throws(() => engine.hint(board, { effort: "huge" }), /effort/);
  for (const depth of [0, 1.5, "2", 1000]) assert.throws(() => engine.hint(board, { depth }), /depth/);
  assert.throws(() => engine.hint(board, { depth: 24 }), /from 1 to 12 for expert, not 24/);
  assert.equal(engine.slide(board, "left").points, 4);
});

test("the element can be imported where there is no DOM", async () => {
  assert.equal(typeof (await import("twenty48/element")).Twenty48Game, "function");
});
