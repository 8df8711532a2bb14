import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { builds, devBuilds, root, run } from "./support/command.mjs";

const twenty48 = (...words) => run([...builds.native, ...words]);
const json = (...words) => JSON.parse(twenty48(...words, "--json").stdout);
// Its largest tile is 128.
const game = join(root, "tests/fixtures/formats/game-latin1.vrs");

test("rate gives each level its goal, and the same hint", () => {
  const board = "8765321010000000";
  const ratings = ["beginner", "casual", "strong", "expert"].map((level) => json("rate", board, "--level", level));
  assert.deepEqual(
    ratings.map(({ level, goal, best }) => [level, goal, best]),
    [
      ["beginner", 512, "right"],
      ["casual", 2048, "right"],
      ["strong", 8192, "right"],
      ["expert", 4096, "right"],
    ],
  );
  assert.deepEqual(json("rate", board), ratings[3]);
});

test("the readable rating says whose chance it is, in whole percentages, and when nothing hangs on the move", () => {
  const { stdout } = twenty48("rate", "9876321010000000", "--level", "casual");
  assert.match(stdout, /^Chance that a casual player makes 2048 after each move:$/m);
  assert.match(stdout, /^ {2}right +\d\d% +best/m);
  assert.doesNotMatch(stdout, /Nothing hangs/);
  assert.match(twenty48("rate", "1000000000100000", "--level", "casual").stdout, /^Nothing hangs on this move\.$/m);
});

test("a level that there is not is bad usage, and the choices are named", () => {
  for (const words of [
    ["rate", "1100000000000000"],
    ["review", game],
  ]) {
    const { status, stdout, stderr } = twenty48(...words, "--level", "master");
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /beginner.*casual.*strong.*expert/);
  }
});

test("a review is at the level that fits the game, unless it is given one", () => {
  const goalsOf = ({ level, allMoves }) => [level, ...new Set(allMoves.map(({ milestone }) => milestone))];
  assert.deepEqual(goalsOf(json("review", game, "--all")), ["beginner", 512]);
  assert.deepEqual(goalsOf(json("review", game, "--all", "--level", "strong")), ["strong", 8192]);
});

test("each level's download is within its budget", () => {
  for (const [level, most] of Object.entries({ beginner: 75_000, casual: 60_000, strong: 75_000 })) {
    assert.ok(deflateRawSync(readFileSync(join(root, `core/engine/shipped/level-${level}.bin`))).length <= most, level);
  }
});

test("one command learns a level that rate then takes", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "twenty48-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const fit = ["fit-level", "beginner", "--rounds", "3", "--out", join(folder, "level-beginner.bin"), "--json"];
  const { players } = JSON.parse(run([...devBuilds.native, ...fit]).stdout);
  const total = (field) => players.reduce((sum, player) => sum + player[field], 0);
  assert.ok(Math.abs(total("madeGoal") / total("games") - 0.5) < 0.1);

  const chanceOn = (board, ...words) => {
    const { best, moves } = json("rate", board, "--level", "beginner", ...words);
    return moves[best].chance;
  };
  const [tidy, jammed] = ["8765321010000000", "2412175336241132"];
  assert.ok(chanceOn(tidy, "--weights", folder) > chanceOn(jammed, "--weights", folder) + 0.2);
  assert.notEqual(chanceOn(tidy, "--weights", folder), chanceOn(tidy));
});
