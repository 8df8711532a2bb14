import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "twenty48";
import createEngine from "../../build/wasm/web/engine.cjs";
import { builds, root, run } from "./support/command.mjs";

const engine = await load();
const json = (...words) => JSON.parse(run([...builds.native, ...words, "--json"]).stdout);
// One of each stage of the weights.
const boards = ["a310149772343121", "cba9123502310011", "edb0ca9087121211"];

test("rate gives a goal, and a chance, grade and reason for each legal move", () => {
  // Left leaves one cell, between tiles that no new one can join. Right is blocked.
  const { goal, best, moves, readAs } = json("rate", "1818057313463721");
  assert.deepEqual({ goal, readAs, right: moves.right }, { goal: 4096, readAs: "code", right: null });
  assert.deepEqual(moves.left, { chance: 0, exact: true, grade: "blunder", reason: "Any new tile ends the game" });
  assert.equal(moves[best].grade, "best");
  assert.ok(moves[best].chance > 0 && moves[best].chance < 1);

  const over = { up: null, right: null, down: null, left: null };
  assert.deepEqual([engine.rate("1212212112122121").best, engine.rate("1212212112122121").moves], [null, over]);
  assert.equal(json("rate", "1 2 3 4 / 0 0 0 0 / 0 0 0 0 / 0 0 0 6").readAs, "exponents");
  assert.match(run([...builds.native, "rate", "1818057313463721"]).stdout, /^ {2}left +0% +blunder +Any new tile/m);
  assert.equal(run([...builds.native, "rate", "12"]).status, 1);
  assert.throws(() => engine.rate("12"), /16 characters/);
  assert.throws(() => engine.rate(boards[0], { effort: "huge" }), /effort/);
});

test("hint and rate are one answer, in any order, natively and in the package", () => {
  for (const effort of ["fast", "normal", "deep"]) {
    const native = boards.map((board) => json("rate", board, "--effort", effort));
    for (const index of [2, 0, 1, 0]) {
      const rating = engine.rate(boards[index], { effort });
      const { best, moves } = engine.hint(boards[index], { effort });
      assert.deepEqual(rating, native[index]);
      assert.equal(best, rating.best);
      assert.deepEqual(
        Object.values(moves),
        Object.values(rating.moves).map((move) => move?.chance ?? null),
      );
    }
  }
});

test("each level's rating is the same natively and in the package, which names a wrong level", () => {
  for (const level of ["beginner", "casual", "strong"]) {
    for (const board of boards.slice(0, 2)) {
      assert.deepEqual(engine.rate(board, { level }), json("rate", board, "--level", level));
    }
  }
  assert.throws(() => engine.rate(boards[0], { level: "master" }), /no level 'master'; choose beginner/);
  assert.throws(() => engine.rate(boards[0], { level: 2 }), /level must be a string/);
});

test("the page's engine judges a board only with its stage's weights, and later ones change nothing", async () => {
  const page = await createEngine({ wasmBinary: readFileSync(join(root, "build/wasm/web/engine.wasm")) });
  const chancesOf = (board) => {
    if (!page.begin(board, "expert", "normal")) return undefined;
    while (!page.think());
    assert.equal(page.hint(), engine.hint(board).best);
    const [, ...millionths] = page.rating().split(" ");
    // The baseline may follow.
    return millionths.slice(0, 4).map((each) => (each === "-" ? null : each / 1e6));
  };
  for (const stage of [0, 1, 2]) {
    assert.equal(chancesOf(boards[stage]), undefined);
    for (const name of page.weightFilesOf(stage).split(" ")) {
      assert.ok(page.giveWeights(name, readFileSync(join(root, `core/engine/shipped/${name}.bin`))));
    }
    for (const board of boards.slice(0, stage + 1)) {
      page.begin("3210100000000010", "expert", "deep");
      assert.deepEqual(chancesOf(board), Object.values(engine.hint(board).moves));
    }
  }
  assert.equal(page.begin(boards[0], "clever", "deep"), false);
  assert.deepEqual([page.think(), page.hint(), page.rating()], [true, "", ""]);
});
