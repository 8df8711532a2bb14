// A small run of the command that finds Practice's exercises. tests/core/coach checks the shipped ones.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { builds, run, scratchFolder } from "./support/command.mjs";

const twenty48 = (...words) => run([...builds.native, ...words]);

test("drills writes one of each theme and level, whose answer is the hint and leads in playouts", (t) => {
  const file = join(scratchFolder(t), "exercises.txt");
  const made = twenty48("drills", "--out", file, "--drills", "1", "--scenarios", "0", "--seed", "2", "--json");
  const { drills } = JSON.parse(made.stdout);
  const lines = drills.map(({ theme, level, board, best }) => `drill ${theme} ${level} ${board} ${best}\n`);
  assert.equal(readFileSync(file, "utf8"), lines.join(""));
  assert.equal(new Set(drills.map(({ theme, level }) => theme + level)).size, 20);
  assert.ok(drills.every(({ standardErrors }) => standardErrors >= 2));
  assert.equal(JSON.parse(twenty48("hint", drills[0].board, "--json").stdout).best, drills[0].best);
});

test("drills refuses a file that it cannot write", (t) => {
  const { status, stderr } = twenty48("drills", "--out", join(scratchFolder(t), "missing/exercises.txt"));
  assert.equal(status, 1);
  assert.match(stderr, /cannot write/);
});
