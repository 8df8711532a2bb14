// The statistics as stored text, merged by the built module. tests/core/stats has the rules themselves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import createStats from "../../build/wasm/web/stats.cjs";
import { root } from "./support/command.mjs";

const module = await createStats({ wasmBinary: readFileSync(`${root}/build/wasm/web/stats.wasm`) });
const mergeTexts = (...copies) => module.merge("stats", copies, [], { now: 1.8e12, offset: 0 });

const textOf = (copy) => (typeof copy === "string" ? copy : JSON.stringify(copy));
const game = (id, more) => ({ at: 1.8e12 + id, id, score: 1000, topTile: 128, aided: false, ...more });

/** Checks that neither order nor repeats matter. */
function merge(...copies) {
  const [first, second] = copies.map(textOf);
  const merged = mergeTexts(first, second);
  assert.equal(mergeTexts(second, first), merged);
  for (const again of [first, second, merged, ""]) assert.equal(mergeTexts(merged, again), merged);
  return merged;
}

test("a damaged copy adds nothing, and costs the other nothing", () => {
  const sound = { games: [game(1)] };
  const text = JSON.stringify({ games: [game(2)] });
  const faults = [
    { score: -4 },
    { score: 0.5 },
    { score: "8" },
    { at: 1e300 },
    { at: 99_999_999_999_999 },
    { score: 99_999_999_999_999 },
    { topTile: 100 },
    { aided: 1 },
    { day: null },
  ];
  const damaged = [
    ...["", "null", "[]", "7", text.slice(0, -2), `{"deep":${"[".repeat(1e5)}${"]".repeat(1e5)}}`],
    ...faults.map((fault) => ({ games: [game(2, fault)] })),
    { clearings: [{ at: 99_999_999_999_999 }] },
    { games: "many", totals: [{ at: 2e12 }], clearings: [{ at: "now" }, null], reviews: [[]] },
  ];
  for (const copy of damaged) {
    assert.deepEqual(JSON.parse(merge(sound, copy)).games, sound.games, textOf(copy).slice(0, 99));
  }
  assert.equal(merge("", "{"), "");
});

test("a later release's fields are kept", () => {
  const merged = merge({ games: [game(1, { seconds: 90 })], medals: 9 }, { games: [game(1), game(2)], medals: 10 });
  assert.deepEqual(JSON.parse(merged), { games: [game(1, { seconds: 90 }), game(2)], medals: 10 });
});

test("three thousand games take little room, and all still count", () => {
  const games = Array.from({ length: 3000 }, (_, id) => game(id, { day: 20_000 + id }));
  const merged = merge({ games }, { games: games.slice(0, 500) });
  assert.ok(merged.length < 20_000, `${merged.length} characters`);
  const { totals, games: listed } = JSON.parse(merged);
  assert.deepEqual(listed, games.slice(-200));
  assert.equal(totals[0].unaided.points, 2_800_000);
  assert.equal(totals[0].unaided.gamesByTopTile[7], 2800);
  assert.deepEqual(totals[0].days, [{ first: 20_000, last: 22_799 }]);
});
