import assert from "node:assert/strict";
import { test } from "node:test";
import { devBuilds, run } from "./support/command.mjs";

// Changes with the search or the weights. Measure such a change in the arena, then copy `twenty48-dev bench` here.
const expected = 3893982514;

for (const [name, command] of Object.entries(devBuilds)) {
  test(`${name}: the search visits the same nodes and makes the same moves as ever`, () => {
    assert.equal(JSON.parse(run([...command, "bench", "--json"]).stdout).signature, expected);
  });
}
