// A small run of the command that finds Practice's exercises. tests/core/coach checks the shipped ones.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { builds, devBuilds, run, scratchFolder } from "./support/command.mjs";

const dev = (...words) => run([...devBuilds.native, ...words]);

test("drills writes one of each theme and level, whose answer is the hint and leads in playouts", (t) => {
  const file = join(scratchFolder(t), "exercises.txt");
  const made = dev("drills", "--out", file, "--drills", "1", "--scenarios", "0", "--seed", "2", "--json");
  const { drills } = JSON.parse(made.stdout);
  const lines = drills.map(({ theme, level, board, best }) => `drill ${theme} ${level} ${board} ${best}\n`);
  assert.equal(readFileSync(file, "utf8"), lines.join(""));
  assert.equal(new Set(drills.map(({ theme, level }) => theme + level)).size, 20);
  assert.ok(drills.every(({ standardErrors }) => standardErrors >= 2));
  assert.equal(JSON.parse(run([...builds.native, "hint", drills[0].board, "--json"]).stdout).best, drills[0].best);
});

test("drills keeps an earlier drill that still passes, in some orientation, and drops one that does not", (t) => {
  const file = join(scratchFolder(t), "exercises.txt");
  const [sound, unclear] = ["9200830054214342", "7100100000000000"];
  writeFileSync(file, `drill corner 1 ${unclear} up\ndrill corner 1 ${sound} up\n`);
  const made = dev("drills", "--keep", file, "--out", file, "--drills", "1", "--scenarios", "0", "--json");
  const tilesOf = (board) => [...board].sort().join("");
  const kept = JSON.parse(made.stdout).drills.map(({ board }) => tilesOf(board));
  assert.ok(kept.includes(tilesOf(sound)));
  assert.ok(!kept.includes(tilesOf(unclear)));
});

test("drills leaves an earlier file alone if it is damaged", (t) => {
  const file = join(scratchFolder(t), "exercises.txt");
  writeFileSync(file, "drill corner\n");
  const { status, stderr } = dev("drills", "--keep", file, "--out", file);
  assert.equal(status, 1);
  assert.match(stderr, /is not a file of exercises/);
  assert.equal(readFileSync(file, "utf8"), "drill corner\n");
});

test("drills refuses a file that it cannot write", (t) => {
  const { status, stderr } = dev("drills", "--out", join(scratchFolder(t), "missing/exercises.txt"));
  assert.equal(status, 1);
  assert.match(stderr, /cannot write/);
});
