// The seeded games that the C++ and browser tests write out in full, played again by the second implementation.
import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, replay } from "../../examples/records.ts";
import { codeOf, quickGame } from "./support/games.mjs";

const [right, down, left] = [1, 2, 3];

test("seed 2048, as the player quick plays it", () => {
  const end = quickGame(2048);
  assert.deepEqual([codeOf(begin(2048)), codeOf(end), end.score], ["0010100000000000", "2126357823461234", 3348]);
});

test("the opening of seed 42", () => {
  const after = (...actions) => replay({ seed: 42, start: "n", actions });
  assert.deepEqual([after(), after(left)].map(codeOf), ["0010000000010000", "1000200010000000"]);
  assert.deepEqual([after(left, down, right).score, after(left, down, right, down).score], [0, 8]);
});
