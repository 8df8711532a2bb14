// Scoring functions, in the package and the command.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../build/package/index.js";
import { builds, packaged, root, run, scratchFolder } from "./support/command.mjs";

const engine = await load();
const example = (name) => join(root, `examples/scores/${name}.js`);
const arena = (build, ...words) => run([...build, "arena", ...words]);

test("the three formulas in JavaScript play the built-in players' games, move for move", (t) => {
  for (const [name, depth] of [
    ["greedy", "1"],
    ["greedy", "3"],
    ["edge", "2"],
    ["corner", "2"],
  ]) {
    const [own, builtIn] = [
      [packaged, `script:${example(name)}`],
      [builds.native, name],
    ].map(([build, player]) => {
      const folder = join(scratchFolder(t), "new/games");
      assert.equal(arena(build, "--player", player, "--depth", depth, "--games", "3", "--records", folder).status, 0);
      return readdirSync(folder)
        .sort()
        .map((file) => readFileSync(join(folder, file), "utf8"));
    });
    assert.equal(own.length, 3);
    assert.deepEqual(own, builtIn);
    assert.equal(engine.verify(own[0]).over, true);
  }
});

test("engine.hint gives the function each board after a slide, as rows of values", () => {
  const given = [];
  const { best, moves } = engine.hint("11000000000000b0", {
    depth: 1,
    score: (board) => (given.push(board), -board[0][0]),
  });
  assert.deepEqual(given.at(-1), [
    [4, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [2048, 0, 0, 0],
  ]);
  assert.deepEqual(
    Object.values(moves).map((value) => value + 0),
    [-2, 0, 0, -4],
  );
  assert.equal(best, "right");
});

test("engine.hint names a function's fault and the board, and the engine works on", () => {
  const hint = (score, more) => () => engine.hint("1000000000000000", { score, ...more });
  assert.throws(
    hint(() => NaN),
    /score returned NaN, which is not a finite number, on the board 0001000000000000/,
  );
  assert.throws(
    hint(() => "3"),
    /returned \[string\]/,
  );
  assert.throws(
    hint((board) => board[4][0]),
    (error) => /score threw TypeError.* on the board/.test(error.message) && error.cause instanceof TypeError,
  );
  assert.throws(hint(3), /score must be a function/);
  assert.throws(
    hint(() => 1, { player: "edge" }),
    /not both/,
  );
  assert.throws(
    hint(() => 1, { depth: 10 }),
    /9/,
  );
  const nested = (board) => engine.hint("1000000000000000", { score: () => 7, depth: 1 }).moves.down + board[3][0];
  assert.deepEqual(hint(nested, { depth: 1 })().moves, { up: null, right: 7, down: 9, left: null });
});

test("several players are ranked on the same seeds, best first", () => {
  const words = ["--depth", "2", "--games", "30", "--seed", "5"];
  const players = ["--player", "greedy", "--player", "corner", "--player", `script:${example("corner")}`];
  const ranked = JSON.parse(arena(packaged, ...players, ...words, "--json").stdout).players;
  assert.deepEqual(
    ranked.map(({ player, leadIsReal }) => [player.split(":")[0], leadIsReal]),
    [
      ["corner", false],
      ["script", true],
      ["greedy", null],
    ],
  );
  const alone = JSON.parse(arena(builds.native, "--player", "greedy", ...words, "--json").stdout);
  assert.deepEqual([ranked[2].medianScore, ranked[2].intervals], [alone.medianScore, alone.intervals]);
  assert.match(
    arena(builds.native, ...players.slice(0, 4), ...words).stdout,
    / 1 .* real +corner, depth 2\n 2 .* greedy, depth 2\n$/,
  );
});

test("a script's fault is told with its line and the board, and what it logs stays out of the report", (t) => {
  const file = join(scratchFolder(t), "mine.js");
  const play = (text) => (
    writeFileSync(file, text),
    arena(packaged, "--player", `script:${file}`, "--games", "1", "--depth", "1", "--json")
  );
  const faults = [
    ["function score(board) {\n  return 1 +;\n}", /mine\.js:2: SyntaxError/],
    ["\n\nfunction score(board) { return board[9][0]; }", /mine\.js:3: TypeError.*on the board \w{16}/],
    ["function score() {}", /returned undefined, which is not a finite number, on the board/],
    ["function rate() {}", /no function score/],
  ];
  for (const [text, cause] of faults) {
    const { status, stdout, stderr } = play(text);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, cause);
  }
  assert.equal(
    JSON.parse(play(Buffer.from("\ufeffconst score = () => (console.log('hi'), 1);\r\n", "utf16le")).stdout).games,
    1,
  );
  assert.match(arena(builds.native, "--player", `script:${file}`).stderr, /npx twenty48/);
});

test("any other option that is given twice is refused", () => {
  const repeats = [
    ["arena", "--games", "1", "--games", "2"],
    ["arena", "--player", "edge", "--player", "edge"],
    ["hint", "1100000000000000", "--player", "edge", "--player", "corner"],
    ["hint", "1100000000000000", "--json", "--json"],
    ["serve", "--port", "0", "--port", "0"],
  ];
  for (const words of repeats) {
    const { status, stderr } = run([...packaged, ...words]);
    assert.equal(status, 2);
    assert.match(stderr, /is given more than once/);
  }
});

test("the examples of docs/workshop.md run as they stand, and the last function beats corner", (t) => {
  const cwd = scratchFolder(t);
  const blocks = [...readFileSync(join(root, "docs/workshop.md"), "utf8").matchAll(/```(js|sh)\n(.*?)```/gs)];
  let printed = "";
  for (const [, language, text] of blocks) {
    if (language === "sh") printed = run([...packaged, ...text.trim().split(" ").slice(2)], { cwd }).stdout;
    else if (text.includes("import ")) {
      const script = text.replace('"twenty48"', JSON.stringify(join(root, "build/package/index.js")));
      assert.match(run([process.execPath, "--input-type=module", "-e", script]).stdout, /^(up|right|down|left)\n$/);
    } else writeFileSync(join(cwd, "mine.js"), text);
    if (language === "sh") assert.match(printed, /script:mine\.js/);
  }
  assert.match(printed, / 1 .* real +script:mine\.js, depth 2.*\n 2 .* corner, depth 2/);
});
