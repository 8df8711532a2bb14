import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../build/package/index.js";
import { builds, long, run } from "./support/command.mjs";
import { solvePlainly, within } from "./support/plain-solver.mjs";

const engine = await load();
const solve = (build, ...words) => run([...build, "solve", ...words, "--json"]);

function assertClose(actual, expected) {
  for (const [direction, chance] of Object.entries(expected)) {
    const isClose =
      chance === null
        ? actual[direction] === null
        : actual[direction] !== null && Math.abs(actual[direction] - chance) <= 0.0001;
    assert.ok(isClose, `${direction}: ${actual[direction]}, not ${chance}`);
  }
}

test("both commands and the package give the reference values", () => {
  const references = [
    ["edcb789a12101000", 128, "right", { up: 0.787492, right: 0.7953, down: 0, left: null }],
    ["fedc89ab76531201", 256, "left", { up: null, right: 0.051885, down: 0, left: 0.377598 }],
    ["ed21cb43a9508761", 128, "down", { up: 0.09, right: 0, down: 0.099, left: null }],
  ];
  for (const [board, target, best, moves] of references) {
    const solved = engine.solve(board, { target });
    assertClose(solved.moves, moves);
    assert.deepEqual([solved.board, solved.target, solved.best], [board, target, best]);
    assert.ok(solved.positions > 0);
    for (const build of Object.values(builds))
      assert.deepEqual(JSON.parse(solve(build, board, "--target", `${target}`).stdout), solved);
  }
});

const puzzles = [
  ["walls in two groups", "9a0112b13c02d1ef", { target: 16 }, within(4, "9a....b..c..d.ef")],
  ["equal walls side by side", "998712b456a01201", { target: 16 }, within(4, "9987..b456a.....")],
  ["the perimeter defence", "cba1987265130210", { formation: "perimeter" }, within(5, "cba.987.65......")],
  ["a snake in another corner", "1302321054216789", { formation: "snake" }, within(4, "........54..6789")],
  [
    "a T, whose pair slides",
    "9634871521303212",
    { formation: "t" },
    within(4, "96.487.5", "96._87.4...5", "96._87._...4...5"),
  ],
];
for (const [name, board, rules, outcome] of puzzles) {
  test(`a plain solver agrees on ${name}`, () =>
    assertClose(engine.solve(board, rules).moves, solvePlainly(board, outcome)));
}

test("a plain solver agrees on ten free cells with the half tile, and on the limit of the small tiles", long, () => {
  const inFormation = within(9, "edcb.89a");
  const isCluttered = (slid) => slid.reduce((sum, tile) => sum + (tile && 2 ** tile), 0) > 32768 - 256 + 352;
  const board = "edcb789a65431320";
  const expected = solvePlainly(board, (slid) => (isCluttered(slid) ? 0 : inFormation(slid)));
  assertClose(engine.solve(board, { formation: "snake" }).moves, expected);
});

test("a solver's walls stay walls at any target", () => {
  const { moves, readAs } = engine.solve("ffffffff12101000", { target: 128 });
  assert.equal(readAs, "walls");
  assertClose(moves, { up: 0.787492, right: 0.7953 });
  assert.equal(engine.solve("ffffffff88001000", { target: 1024 }).target, 1024);
});

test("what cannot be solved is refused with its cause", () => {
  const refusals = [
    [["b000000000000012", "--target", "512"], 1, /too large a puzzle: the limit is 4000 million boards/],
    [["edc1ba9212100000", "--formation", "snake"], 1, /not in the formation snake/],
    [["edcb789a12101000"], 2, /give a target, a formation/],
    [["edcb789a12101000", "--target", "100"], 2, /a target is a tile/],
    [["edcb789a12101000", "--formation", "l"], 2, /snake,double-perimeter,t,perimeter/],
  ];
  for (const [words, status, cause] of refusals) {
    const result = solve(builds.native, ...words);
    assert.deepEqual([result.status, result.stdout], [status, ""]);
    assert.match(result.stderr, cause);
  }
  assert.throws(() => engine.solve("b000000000000012", { target: 512 }), /too large/);
  assert.throws(() => engine.solve("edcb789a12101000", { formation: "l" }), /the formations are snake/);
  assert.equal(engine.solve("1212212112122121", { target: 64 }).best, null);
});
