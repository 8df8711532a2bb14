import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { deadlyMove, directions, play, player, randomPlayer, review } from "../bench/review-games.ts";
import { encode } from "../../examples/records.ts";
import { builds, root, run } from "./support/command.mjs";

const seeds = [11, 12, 13];
const gamesOf = (choose, mostMoves) => seeds.map((seed) => play(seed, choose, mostMoves));
const expertGames = gamesOf(player({ player: "expert", effort: "fast" }), 2000);
const expertReviews = expertGames.map((game) => review(game));
const fixture = join(root, "tests/fixtures/formats/game-latin1.vrs");

test("accuracy ranks random play below greedy, corner and expert", () => {
  const weaker = [randomPlayer, player({ player: "greedy" }), player({ player: "corner" })];
  const means = [...weaker.map((choose) => gamesOf(choose).map((game) => review(game))), expertReviews].map(
    (reviews) => reviews.reduce((sum, { accuracy }) => sum + accuracy, 0) / reviews.length,
  );
  for (const index of [1, 2, 3]) assert.ok(means[index] > means[index - 1], means.join(", "));
});

test("a review never faults a hint, at any effort", () => {
  const others = ["normal", "deep"].map((effort) => review(play(5, player({ effort }), 120), effort));
  for (const { accuracy, mistakes } of [...expertReviews, ...others]) {
    assert.deepEqual({ accuracy, mistakes }, { accuracy: 100, mistakes: [] });
  }
});

test("a planted blunder is found at its move, with a better one", () => {
  for (const game of expertGames) {
    const index = game.positions.findIndex((position, at) => deadlyMove(position, game.actions[at]) !== undefined);
    assert.notEqual(index, -1);
    const blunder = deadlyMove(game.positions[index], game.actions[index]);
    const found = review({ ...game, actions: [...game.actions.slice(0, index), blunder] }).mistakes.at(-1);
    assert.deepEqual([found.move, found.played, found.grade], [index + 1, directions[blunder], "blunder"]);
    assert.notEqual(found.best, found.played);
    assert.ok(found.afterMove <= 0.1);
    assert.match(found.reason, /ends the game/);
  }
});

test("native and WebAssembly give the same review of every move", () => {
  const record = encode(play(7, player({ player: "greedy", depth: 2 })));
  const [native, wasm] = Object.values(builds).map((command) => run([...command, "review", record, "--json", "--all"]));
  assert.equal(native.status, 0);
  assert.ok(JSON.parse(native.stdout).allMoves.length > 100);
  assert.equal(wasm.stdout, native.stdout);
});

test("the readable review gives the totals, and a line for each fault", () => {
  const game = play(3, randomPlayer);
  const { accuracy, mistakes } = review(game, "normal");
  const { status, stdout } = run([...builds.native, "review", "-"], { input: encode(game) });
  assert.equal(status, 0);
  assert.ok(stdout.includes(`Accuracy ${accuracy.toFixed(1)}%`));
  assert.ok(mistakes.length > 0);
  for (const { move, grade, played, best } of mistakes) {
    assert.match(stdout, new RegExp(`^ *${move} +${grade} +${played} +${best} `, "m"));
  }
});

test("review takes another site's file, and refuses what is not a game", () => {
  const reviewOf = (...words) => run([...builds.native, "review", ...words]);
  assert.match(reviewOf(fixture).stdout, /^Moves 120, score 1140, largest tile 128\n/);
  assert.equal(reviewOf().status, 2);
  for (const [operand, message] of [
    ["1000000000000001", /one board/],
    ["missing.vrs", /cannot read missing\.vrs/],
  ]) {
    const { status, stdout, stderr } = reviewOf(operand);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});

test("a lost game's turning point is one of its faults, and a game that goes on has none", () => {
  const game = play(3, randomPlayer);
  const { turningPoint, mistakes } = review(game, "normal");
  assert.ok(mistakes.some(({ move }) => move === turningPoint));
  const { stdout } = run([...builds.native, "review", "-"], { input: encode(game) });
  assert.ok(stdout.includes(`The turning point was move ${turningPoint}:`));
  assert.equal(review({ ...game, actions: game.actions.slice(0, -1) }).turningPoint, null);
});

test("a review's lessons name one to three habits, each with its worst fault", () => {
  const { lessons, mistakes } = review(play(3, randomPlayer));
  assert.ok(lessons.length >= 1 && lessons.length <= 3);
  for (const { code, text, count, worst } of lessons) {
    assert.match(code, /^(risks-end|unlocked-row|leaves-corner|buries-tile|passes-merge|breaks-order)$/);
    assert.ok(text.includes(count === 1 ? "once" : `${count} times`), text);
    assert.deepEqual(
      worst,
      mistakes.find(({ move }) => move === worst.move),
    );
  }
  assert.deepEqual(expertReviews[0].lessons, []);
});
