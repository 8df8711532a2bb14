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
    // A width of 64, and runs of a step of 1 with every weight 0. So every board has the risk of a logit of 0.
    const zeros = [1, ...Array(64).fill(0)];
    writeFileSync(
      join(folder, "early.bin"),
      Uint8Array.from([
        64,
        ...Array(11_000 + 32 + 1)
          .fill(zeros)
          .flat(),
        1,
        0,
      ]),
    );
    const { stdout } = twenty48("hint", "1200000000000000", "--player", "coach", "--weights", folder, "--json");
    assert.deepEqual(JSON.parse(stdout).moves, { up: null, right: -0.5, down: -0.5, left: null });

    const arena = (...words) => twenty48("arena", "--player", "coach", "--games", "3", "--json", ...words);
    const results = join(folder, "results.txt");
    const own = JSON.parse(arena("--results", results).stdout).meanScore;
    assert.ok(JSON.parse(arena("--weights", folder).stdout).meanScore < own / 4);
    assert.equal(arena("--weights", folder, "--results", results).status, 1);
    copyFileSync(shipped("early.bin"), join(folder, "early.bin"));
    assert.equal(JSON.parse(arena("--weights", folder).stdout).meanScore, own);
  });

  test(`${name}: --weights refuses a folder with none, and a file of another kind`, (context) => {
    const folder = emptyFolder(context);
    const rate = () => twenty48("rate", "1200000000000000", "--weights", folder);
    assert.match(rate().stderr, /is not a folder with any of early\.bin, baseline\.bin, level-casual\.bin, later\.bin/);
    copyFileSync(shipped("early.bin"), join(folder, "baseline.bin"));
    assert.deepEqual([rate().status, rate().stdout], [1, ""]);
    assert.match(rate().stderr, /baseline\.bin does not hold/);
  });
}

test("one command makes each file that the engine takes, and none owes anything to an earlier one", long, (context) => {
  const folder = emptyFolder(context);
  const made = (command, part, name, ...words) => {
    const file = join(folder, name);
    assert.equal(run([...command, "tune", part, "--rounds", "2", "--out", file, ...words]).status, 0);
    return readFileSync(file);
  };
  const { native, WebAssembly: wasm } = devBuilds;
  assert.deepEqual(made(native, "baseline", "baseline.bin"), made(native, "baseline", "again", "--weights", folder));
  const chanceOn = (board) => {
    const { best, moves } = JSON.parse(run([...builds.native, "rate", board, "--weights", folder, "--json"]).stdout);
    return moves[best].chance;
  };
  assert.ok(chanceOn("1100000000000000") > 0.8);
  // Full and untidy.
  const crises = ["aa45583456856378", "1243958636282411", "129a364117691432", "329a164127692321"];
  assert.ok(crises.map(chanceOn).reduce((sum, chance) => sum + chance) / crises.length < 0.8);

  // With two threads, and with one.
  assert.deepEqual(made(native, "early", "early.bin"), made(wasm, "early", "again"));
  assert.ok(chanceOn("1100000000000000") > 0);
});

test("--set changes a constant of the expert's search, and names a wrong one", () => {
  const hint = (...words) => run([...builds.native, "hint", "edc2ba9375321100", "--json", ...words]);
  const depthWith = (...settings) => JSON.parse(hint(...settings.flatMap((each) => ["--set", each])).stdout).depth;
  // No board has so much at stake, so only the first two moves are seen.
  assert.equal(depthWith("book=0", "stake=1"), 2);
  assert.ok(depthWith("book=0", "stake=0.0001") > 3);
  for (const [words, cause] of [
    [["--set", "speed=1"], /no constant 'speed'; it has stake, boards/],
    [["--set", "fade=many"], /takes a number from 0 to 1/],
    [["--set", "fade=2"], /takes a number from 0 to 1/],
    [["--set", "fade"], /takes a number from 0 to 1/],
    [["--set", "fade=1", "--player", "edge"], /only the player expert/],
  ]) {
    assert.equal(hint(...words).status, 2);
    assert.match(hint(...words).stderr, cause);
  }
});
