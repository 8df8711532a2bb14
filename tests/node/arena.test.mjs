import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { builds, run, scratchFolder } from "./support/command.mjs";
import { quickGame } from "./support/games.mjs";

const corner = ["--player", "corner", "--depth", "1"];

/** The report without its times, which differ from run to run. */
function report(words) {
  const { status, stdout, stderr } = run([...words, "--json"]);
  assert.equal(status, 0, stderr);
  const { msPerMove, p99Ms, worstMs, ...rest } = JSON.parse(stdout);
  assert.ok(msPerMove <= worstMs && p99Ms <= worstMs);
  return rest;
}

test("the games do not depend on the threads or the build", () => {
  const words = ["arena", "--effort", "fast", "--games", "3", "--seed", "7", "--until", "512"];
  const expected = report([...builds.native, ...words, "--threads", "1"]);
  assert.deepEqual([expected.games, expected.reached[512], expected.reached[65536]], [3, 1, 0]);
  assert.deepEqual(report([...builds.native, ...words, "--threads", "3"]), expected);
  assert.deepEqual(report([...builds.WebAssembly, ...words]), expected);
});

for (const [name, command] of Object.entries(builds)) {
  const arena = [...command, "arena"];

  test(`${name}: the report is that of the games as the second implementation plays them`, () => {
    const games = [5, 6, 7, 8, 9].map((seed) => ({ seed, ...quickGame(seed) })).sort((a, b) => a.score - b.score);
    const total = (field) => games.reduce((sum, game) => sum + game[field], 0);
    const got = report([...arena, "--player", "quick", "--games", "5", "--seed", "5"]);
    assert.deepEqual(
      [got.meanScore, got.medianScore, got.bestScore, got.bestSeed, got.moves, got.reached[256]],
      [
        total("score") / 5,
        games[2].score,
        games[4].score,
        games[4].seed,
        total("moves"),
        games.filter(({ cells }) => Math.max(...cells) >= 8).length / 5,
      ],
    );
  });

  test(`${name}: an interrupted run resumes, and separate runs merge`, (t) => {
    const [first, second] = ["first", "second"].map((file) => join(scratchFolder(t), file));
    const whole = report([...arena, ...corner, "--games", "8"]);
    report([...arena, ...corner, "--games", "4", "--results", first]);
    report([...arena, ...corner, "--games", "5", "--seed", "3", "--results", second]);
    assert.deepEqual(report([...command, "merge", first, second]), whole);

    const written = readFileSync(first, "utf8");
    writeFileSync(first, written.slice(0, -9));
    assert.deepEqual(report([...arena, ...corner, "--games", "8", "--results", first]), whole);
    const lines = readFileSync(first, "utf8").trimEnd().split("\n");
    assert.deepEqual(lines.slice(0, 3), written.split("\n").slice(0, 3));
    assert.equal(lines.length, 8);
  });

  test(`${name}: a results file of another run, or of something else, is left alone`, (t) => {
    const file = join(scratchFolder(t), "results");
    report([...arena, ...corner, "--games", "1", "--results", file]);
    for (const text of [readFileSync(file, "utf8"), "my notes"]) {
      writeFileSync(file, text);
      const { status, stderr } = run([...arena, "--player", "quick", "--results", file]);
      assert.equal(status, 1);
      assert.match(stderr, /results, line 1: /);
      assert.equal(readFileSync(file, "utf8"), text);
    }
  });

  test(`${name}: --from cycles through its boards, and names a bad line`, () => {
    const words = [...arena, "--player", "quick", "--games", "4", "--from", "-", "--until", "2048", "--json"];
    const input = "\ufeffStart boards\r\nAA00000000000000\r\n\r\n1212212112122121\r\n";
    const { reached, bestScore } = JSON.parse(run(words, { input }).stdout);
    assert.deepEqual([reached[2048], bestScore], [0.5, 2048]);
    assert.match(run(words, { input: "aa00000000000000\naa0000000000000\n" }).stderr, /line 2: /);
    assert.match(run(words, { input: "aa0000000000000x\naa00000000000000\n" }).stderr, /line 1: /);
    assert.equal(run([...arena, "--until", "1000"]).status, 2);
  });

  test(`${name}: a bot that copies a player gets that player's games`, () => {
    const bot = `exec:while read b; do "${builds.native}" hint $b --player quick | sed -n 's/^Hint: //p'; done`;
    const words = [...arena, "--games", "2", "--until", "16", "--player"];
    assert.deepEqual({ ...report([...words, bot]), setup: "" }, { ...report([...words, "quick"]), setup: "" });
  });

  test(`${name}: a bot that crashes, babbles or moves illegally forfeits each game`, () => {
    for (const [bot, message] of [
      ["read b; echo down; exit 3", /seed 1 is forfeited at move 2, board \w{16}: the bot exited/],
      ["yes north", /answered 'north'/],
      ["yes | tr -d '\\n'", /answered 'y+\.\.\.'/],
      ["yes left", /the move left is illegal/],
    ]) {
      const { status, stdout, stderr } = run([...arena, "--player", `exec:${bot}`, "--games", "2", "--json"]);
      assert.deepEqual([status, JSON.parse(stdout).forfeits], [0, 2]);
      assert.match(stderr, message);
    }
  });

  test(`${name}: a bot that cannot start stops the run, and leaves no game in the results`, (t) => {
    const cwd = scratchFolder(t);
    writeFileSync(join(cwd, "bot.sh"), "#!/bin/sh\necho down\n");
    for (const [bot, cause] of [
      ["./missing", "the shell found no such program"],
      ["./bot.sh", "it is not executable"],
      [`"${process.execPath}" missing.js`, "it exited with status 1 before its first answer"],
      ["kill -KILL $$", "it was killed"],
    ]) {
      const words = ["--player", `exec:echo >>starts; ${bot}`, "--games", "50", "--threads", "2"];
      writeFileSync(join(cwd, "starts"), "");
      const { status, stdout, stderr } = run([...arena, ...words, "--results", "results", "--json"], { cwd });
      assert.deepEqual([status, stdout, readFileSync(join(cwd, "results"), "utf8")], [1, "", ""]);
      assert.match(stderr, new RegExp(`^twenty48: the bot '.*' could not start: ${cause}`, "m"));
      assert.ok(readFileSync(join(cwd, "starts")).length <= 2, "at most one start for each thread");
    }
  });

  test(`${name}: a bot that has played before forfeits a game in which it crashes at once`, (t) => {
    const bot = "exec:[ -e played ] && exit 3; touch played; yes left";
    const words = [...arena, "--player", bot, "--games", "2", "--threads", "1"];
    const { status, stderr } = run(words, { cwd: scratchFolder(t) });
    assert.equal(status, 0);
    assert.match(stderr, /seed 1 is forfeited at move 1, board \w{16}: the bot exited/);
  });

  test(`${name}: a results file that cannot grow stops the run`, (t) => {
    const limited = ["sh", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh"];
    const words = [...limited, ...arena, "--player", "quick", "--games", "50", "--results", "results"];
    const { status, stdout, stderr } = run(words, { cwd: scratchFolder(t) });
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /cannot write results: File too large/);
  });

  test(`${name}: a bot that hangs forfeits, and what it started is ended`, async (t) => {
    const [go, survived] = ["go", "survived"].map((file) => join(scratchFolder(t), file));
    const bot = `exec:(for i in $(seq 100); do sleep 0.1; [ -e ${go} ] && touch ${survived}; done) 2>&- & wait`;
    assert.match(run([...arena, "--player", bot, "--games", "1", "--timeout", "1"]).stderr, /timed out after 1 s/);
    writeFileSync(go, "");
    await sleep(400);
    assert.equal(existsSync(survived), false);
  });
}

test("compare finds a real difference, and none between a run and itself", (t) => {
  const folder = scratchFolder(t);
  const [strong, weak] = ["3", "1"].map((depth) => {
    const file = join(folder, depth);
    run([...builds.native, "arena", "--player", "corner", "--depth", depth, "--games", "12", "--results", file]);
    return file;
  });
  const better = (first, second) =>
    JSON.parse(run([...builds.WebAssembly, "compare", first, "--against", second, "--json"]).stdout).better;
  assert.deepEqual([better(strong, weak), better(weak, strong), better(weak, weak)], ["first", "second", "neither"]);
});
