import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { builds, devBuilds, long, root, run } from "./support/command.mjs";

const shipped = (name) => join(root, "core/engine/shipped", name);

function emptyFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "twenty48-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

for (const [name, command] of Object.entries(builds)) {
  const twenty48 = (...words) => run([...command, ...words]);

  test(`${name}: --weights replaces the files that its folder holds`, (context) => {
    const folder = emptyFolder(context);
    // Every weight is 0, so every board has the outlook of a logit of 0.
    writeFileSync(join(folder, "coach.bin"), readFileSync(shipped("coach.bin")).fill(0x80));
    const { stdout } = twenty48("hint", "1200000000000000", "--player", "coach", "--weights", folder, "--json");
    assert.deepEqual(JSON.parse(stdout).moves, { up: null, right: 0.5, down: 0.5, left: null });

    const arena = (...words) => twenty48("arena", "--player", "coach", "--games", "3", "--json", ...words);
    const results = join(folder, "results.txt");
    const own = JSON.parse(arena("--results", results).stdout).meanScore;
    assert.ok(JSON.parse(arena("--weights", folder).stdout).meanScore < own / 4);
    assert.equal(arena("--weights", folder, "--results", results).status, 1);
    copyFileSync(shipped("coach.bin"), join(folder, "coach.bin"));
    assert.equal(JSON.parse(arena("--weights", folder).stdout).meanScore, own);
  });

  test(`${name}: --weights refuses a folder with none, and a file of another kind`, (context) => {
    const folder = emptyFolder(context);
    const rate = () => twenty48("rate", "1200000000000000", "--weights", folder);
    assert.match(
      rate().stderr,
      /is not a folder with any of coach\.bin, chances\.bin, level-casual\.bin, network\.bin/,
    );
    copyFileSync(shipped("coach.bin"), join(folder, "chances.bin"));
    assert.deepEqual([rate().status, rate().stdout], [1, ""]);
    assert.match(rate().stderr, /chances\.bin does not hold/);
  });
}

test("one command fits chances that the engine then takes, and that owe nothing to earlier ones", long, (context) => {
  const folder = emptyFolder(context);
  const fitted = (file, ...words) => {
    assert.equal(
      run([...devBuilds.native, "fit-coach", "chances", "--rounds", "1", "--out", file, ...words]).status,
      0,
    );
    return readFileSync(file);
  };
  assert.deepEqual(fitted(`${folder}/chances.bin`), fitted(`${folder}/again.bin`, "--weights", folder));
  const chanceOn = (board) => {
    const { best, moves } = JSON.parse(run([...builds.native, "rate", board, "--weights", folder, "--json"]).stdout);
    return moves[best].chance;
  };
  assert.ok(chanceOn("1100000000000000") > 0.8);
  // Full and untidy. One round is too little to trust on any one board or seed, or to learn the late game from.
  const crises = ["aa45583456856378", "1243958636282411", "129a364117691432", "329a164127692321"];
  const chances = crises.map(chanceOn);
  fitted(`${folder}/chances.bin`, "--seed", "2");
  chances.push(...crises.map(chanceOn));
  assert.ok(chances.reduce((sum, chance) => sum + chance) / chances.length < 0.8);
});
