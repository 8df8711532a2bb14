// A small run of the command that finds Practice's exercises. tests/core/coach checks the shipped ones.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { devBuilds, long, root, run, scratchFolder } from "./support/command.mjs";

const dev = (...words) => run([...devBuilds.native, ...words]);

const linesOf = ({ drills }) =>
  drills.map(({ theme, level, board, best }) => `drill ${theme} ${level} ${board} ${best}\n`).join("");

test("drills starts a file with one of each theme and level, whose answer leads in playouts", long, (t) => {
  const file = join(scratchFolder(t), "exercises.txt");
  const made = JSON.parse(
    dev("drills", "--out", file, "--drills", "1", "--scenarios", "0", "--seed", "2", "--json").stdout,
  );
  assert.equal(readFileSync(file, "utf8"), linesOf(made));
  assert.equal(new Set(made.drills.map(({ theme, level }) => theme + level)).size, 24);
  assert.ok(made.drills.every(({ standardErrors }) => standardErrors >= 2));
});

test("drills only adds: every line stays as it was, even an unclear one or one too many", (t) => {
  const file = join(scratchFolder(t), "exercises.txt");
  const shipped = readFileSync(join(root, "core/coach/practice/exercises.txt"), "utf8");
  const kept = shipped.replace(/^drill corner 1 .*\r?\n/gm, "") + "drill merge 1 7100100000000000 up";
  writeFileSync(file, kept);
  const made = JSON.parse(dev("drills", "--out", file, "--drills", "1", "--scenarios", "0", "--json").stdout);
  assert.deepEqual(
    made.drills.map(({ theme, level }) => theme + level),
    ["corner1"],
  );
  assert.equal(readFileSync(file, "utf8"), `${kept}\n${linesOf(made)}`);
});

test("drills leaves a file alone if it is damaged", (t) => {
  const file = join(scratchFolder(t), "exercises.txt");
  writeFileSync(file, "drill corner\n");
  const { status, stderr } = dev("drills", "--out", file);
  assert.equal(status, 1);
  assert.match(stderr, /is not a file of exercises/);
  assert.equal(readFileSync(file, "utf8"), "drill corner\n");
});

test("drills refuses a file that it cannot write", (t) => {
  const { status, stderr } = dev("drills", "--out", join(scratchFolder(t), "missing/exercises.txt"));
  assert.equal(status, 1);
  assert.match(stderr, /cannot write/);
});
