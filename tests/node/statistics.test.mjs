// The statistics as stored text, merged by the built module. tests/core/stats has the rules themselves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { root } from "./support/command.mjs";

const contents = `
  export { default as createStats } from "./build/wasm/web/stats.cjs";
  export { mergeTexts } from "./shell/stats/ledger.ts";`;
const { outputFiles } = buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  write: false,
  globalName: "part",
});
const part = runInNewContext(`${outputFiles[0].text}; part`, { document: {}, window: {}, console, TextDecoder });
const module = await part.createStats({ wasmBinary: readFileSync(`${root}/build/wasm/web/stats.wasm`) });

const textOf = (copy) => (typeof copy === "string" ? copy : JSON.stringify(copy));
const game = (id, more) => ({ at: 1.8e12 + id, id, score: 1000, topTile: 128, aided: false, ...more });

/** Checks that neither order nor repeats matter. */
function merge(...copies) {
  const [first, second] = copies.map(textOf);
  const merged = part.mergeTexts(module, first, second);
  assert.equal(part.mergeTexts(module, second, first), merged);
  for (const again of [first, second, merged, ""]) assert.equal(part.mergeTexts(module, merged, again), merged);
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
    { topTile: 100 },
    { aided: 1 },
    { day: null },
  ];
  const damaged = [
    ...["", "null", "[]", "7", text.slice(0, -2), `{"deep":${"[".repeat(1e5)}${"]".repeat(1e5)}}`],
    ...faults.map((fault) => ({ games: [game(2, fault)] })),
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
