import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { builds, root, run } from "./support/command.mjs";

const fixtures = join(root, "tests/fixtures/formats");
// Every file of a kind holds the same board, or the same game.
const boardIn = (name) => (name.startsWith("board") ? "eba1000006302000" : "0357154113340223");

for (const [build, command] of Object.entries(builds)) {
  const hint = (operand, input) => run([...command, "hint", operand, "--player", "quick", "--json"], { input });

  test(`${build}: hint reads every form from a file, and raw bytes from standard input`, () => {
    for (const name of readdirSync(fixtures)) {
      assert.equal(JSON.parse(hint(join(fixtures, name)).stdout).board, boardIn(name), name);
    }
    assert.equal(JSON.parse(hint("-", readFileSync(join(fixtures, "game-utf16.txt"))).stdout).board, boardIn("game"));
  });

  test(`${build}: hint says which form it read`, () => {
    const slip = "6 8 4 2\n4 2 0 0\n0 0 0 0\n0 0 0 0";
    const forms = ["1100000000000000", slip.replace("6", "16"), slip, join(fixtures, "game-older.txt")];
    assert.deepEqual(
      forms.map((form) => JSON.parse(hint(form).stdout).readAs),
      ["code", "values", "exponents", "replay"],
    );
    assert.match(run([...command, "hint", slip, "--player", "quick"]).stdout, /read as exponents/);
  });

  test(`${build}: verify takes a replay as its argument, and never a missing file's name for one`, () => {
    const verify = (operand) => JSON.parse(run([...command, "verify", operand, "--json"]).stdout);
    assert.equal(verify(readFileSync(join(fixtures, "game-older.txt"), "utf8")).score, 1140);
    assert.equal(verify(readFileSync(join(fixtures, "game-latin1.vrs"), "latin1")).score, 1140);
    assert.match(verify("replay_1.txt").error, /cannot read replay_1\.txt/);
  });

  test(`${build}: a fault is refused with its place`, () => {
    const { status, stdout, stderr } = hint("-", "2 4 0 0\n0 100 0 0\n0 0 0 0\n0 0 0 0\n");
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /line 2: row 2, column 2 holds '100'/);
    assert.match(hint("missing.txt").stderr, /cannot read missing\.txt/);
  });
}

test("verify gives one score for the same game in each form", () => {
  for (const name of readdirSync(fixtures).filter((each) => each.startsWith("game"))) {
    const { valid, score, moves, seed } = JSON.parse(
      run([...builds.native, "verify", join(fixtures, name), "--json"]).stdout,
    );
    assert.deepEqual({ valid, score, moves, seed }, { valid: true, score: 1140, moves: 120, seed: null }, name);
  }
});

test("the manual's examples of a board all read as the same one", () => {
  const manual = readFileSync(join(root, "docs/formats.md"), "utf8");
  const examples = [...manual.matchAll(/```text\n([^`]*)```/g)].flatMap(([, block]) => block.split("\n\n"));
  assert.ok(examples.length >= 6);
  for (const example of examples) {
    const { stdout } = run([...builds.native, "hint", "--player", "quick", "--json", example]);
    assert.equal(JSON.parse(stdout).board, "ba30610000000001", example);
  }
});
