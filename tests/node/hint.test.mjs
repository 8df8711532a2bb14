import assert from "node:assert/strict";
import { test } from "node:test";
import { builds, run } from "./support/command.mjs";

const board = "a731643123100010";
const deepest = { greedy: 9, edge: 9, corner: 9, coach: 8, expert: 12 };

for (const [name, command] of Object.entries(builds)) {
  const hint = (...words) => run([...command, "hint", ...words]);

  test(`${name}: hint values each legal direction, and has no best when the game is over`, () => {
    const { best, moves } = JSON.parse(hint("1200000000000000", "--player", "greedy", "--depth", "1", "--json").stdout);
    assert.deepEqual({ best, moves }, { best: "right", moves: { up: null, right: 14, down: 14, left: null } });
    assert.equal(JSON.parse(hint("1212212112122121", "--player", "edge", "--json").stdout).best, null);
    assert.match(hint("1234000000000000", "--player", "quick").stdout, /^Hint: down$/m);
  });

  test(`${name}: hint tells bad input from bad usage`, () => {
    assert.equal(hint("12", "--player", "quick").status, 1);
    for (const option of ["--player=clever", "--player=exec:", "--effort=hard", "--depth=0"]) {
      const { status, stdout, stderr } = hint(board, option);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
      assert.match(stderr, /^twenty48: /);
    }
  });

  test(`${name}: a depth is taken up to the player's limit, and refused past it`, () => {
    // After either move, any new tile ends the game, so the deepest search is quick.
    const doomed = "9876456776540398";
    for (const [player, limit] of Object.entries(deepest)) {
      const at = (depth) => hint(doomed, "--player", player, "--depth", String(depth), "--json");
      assert.equal(JSON.parse(at(limit).stdout).depth, limit);
      for (const depth of [limit + 1, 24, 1000]) {
        const stderr = `twenty48: the depth is from 1 to ${limit} for ${player}, not ${depth}\n`;
        assert.deepEqual(at(depth), { status: 2, stdout: "", stderr });
      }
    }
    assert.equal(hint(board, "--player", "quick", "--depth", "24").status, 0);
  });

  test(`${name}: hint asks a bot, and checks its move`, () => {
    assert.equal(JSON.parse(hint(board, "--player", "exec:echo down", "--json").stdout).best, "down");
    assert.match(hint("1234000000000000", "--player", "exec:echo up").stderr, /up is illegal/);
  });
}

test("a hint's reasons are true of the board", () => {
  // Only left merges the 512s and keeps their sum beside the 2048 in its corner.
  const { best, why } = JSON.parse(run([...builds.native, "hint", "b991876532121000", "--json"]).stdout);
  assert.equal(best, "left");
  assert.match(JSON.stringify(why), /1024/);
});
