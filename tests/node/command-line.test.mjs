// What every subcommand shares: parsing, help, exit statuses and printing.
import assert from "node:assert/strict";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { builds, devBuilds, packaged, root, run, scratchFolder } from "./support/command.mjs";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const record = join(root, "tests/fixtures/records/plain.txt");
const quickArena = ["arena", "--player", "quick", "--games", "1"];
const needsFullDisk = { skip: !existsSync("/dev/full") && "this system has no /dev/full" };

const subcommandsIn = (help) => help.split("SUBCOMMANDS:")[1].match(/(?<=^ {2})[\w-]+(?= +\w)/gm);

function expectFailedWrite(command) {
  const full = openSync("/dev/full", "w");
  const { status, stderr } = run(command, { stdio: ["ignore", full, "pipe"], timeout: 120_000 });
  closeSync(full);
  assert.equal(status, 1, command.join(" "));
  assert.match(stderr, /^twenty48: cannot write to standard output: .*no space left/im);
}

for (const [name, command] of Object.entries(builds)) {
  const twenty48 = (...words) => run([...command, ...words]);
  const json = (...words) => JSON.parse(twenty48(...words, "--json").stdout);

  test(`${name}: help lists the subcommands, and each one's options`, () => {
    const help = twenty48("--help");
    assert.deepEqual([help.status, help.stderr], [0, ""]);
    assert.deepEqual(subcommandsIn(help.stdout), [
      "arena",
      "compare",
      "hint",
      "merge",
      "rate",
      "review",
      "solve",
      "verify",
    ]);
    for (const word of ["-h", "help"]) assert.deepEqual(twenty48(word), help);
    assert.deepEqual(twenty48(), { status: 2, stdout: "", stderr: help.stdout });
    assert.match(twenty48("arena", "-h").stdout, /--games N\b[^]*--results FILE[^]*--json/);
    assert.equal(twenty48("verify", "--help").status, 0);
    assert.equal(twenty48("--version").stdout, `${version}\n`);
  });

  test(`${name}: training is the developers' command, and unknown to the users'`, () => {
    const moved = ["bench", "calibrate", "drills", "fit-level", "tune"];
    assert.deepEqual(subcommandsIn(run([...devBuilds[name], "--help"]).stdout), moved);
    assert.match(run([...devBuilds[name], "tune"]).stderr, /PART is required; see 'twenty48-dev tune --help'/);
    for (const subcommand of moved) {
      const { status, stderr } = twenty48(subcommand);
      assert.equal(status, 2);
      assert.match(stderr, new RegExp(`${subcommand}; see 'twenty48 --help'`));
    }
  });

  test(`${name}: bad usage exits with 2, and names the fault and the help`, () => {
    for (const [words, fault] of [
      [["play"], /play; see 'twenty48 --help'/],
      [["verify"], /FILE is required; see 'twenty48 verify --help'/],
      [["verify", record, "more"], /more; see/],
      [["verify", record, "--colour"], /--colour; see/],
      [["verify", record, "--json=no"], /json/],
      [["merge"], /FILE is required/],
      [["arena", "--games"], /--games/],
      [["arena", "--games", "0"], /--games.*\b1 .* 1000000/],
      [["arena", "--seed", "4294967296"], /--seed.* 4294967295/],
      [["arena", "--effort", "hard"], /hard.*fast.*normal.*deep/],
      ...["-1", "1.5", "0x10", "1e3", " 1", ""].map((seed) => [["arena", "--seed", seed], /--seed.*whole number/]),
      [["arena", "--seed", "9".repeat(30)], /--seed/],
    ]) {
      const { status, stdout, stderr } = twenty48(...words);
      assert.deepEqual([status, stdout], [2, ""], words.join(" "));
      assert.match(stderr, /^twenty48: /);
      assert.match(stderr, fault);
    }
  });

  test(`${name}: numbers are decimal`, () => {
    for (const [words, seed] of [
      [["--seed", "010"], 10],
      [["--seed=008"], 8],
      [["--seed", "00"], 0],
      [["--seed", "4294967295"], 4294967295],
    ]) {
      assert.equal(json(...quickArena, ...words).bestSeed, seed);
    }
  });

  test(`${name}: a board is one operand, though it looks like a list or an option`, () => {
    for (const board of [
      "[0,2,4,0,0,0,0,0,0,0,0,0,0,0,0,8]",
      "[[0,2,4,0],[0,0,0,0],[0,0,0,0],[0,0,0,8]]",
      "-,2,4,-\n-,-,-,-\n-,-,-,-\n-,-,-,8",
      "- 2 4 -\n- - - -\n- - - -\n- - - 8",
    ]) {
      assert.equal(json("hint", board, "--player", "quick").board, "0120000000000003");
    }
  });

  test(`${name}: JSON keeps its order and its whole numbers, and is UTF-8 whatever it quotes`, () => {
    assert.match(
      twenty48("hint", "1200000000000000", "--player", "greedy", "--depth", "1", "--json").stdout,
      /^{"board":"1200000000000000",.*"best":"right",.*"moves":{"up":null,"right":14,"down":14,"left":null},.*}\n$/,
    );
    const script = `exec "$@" verify "$(printf 'caf\\351".txt')" --json`;
    const { status, stdout } = run(["sh", "-c", script, "sh", ...command], { encoding: "buffer" });
    assert.equal(status, 1);
    assert.match(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(stdout)).error, /caf\ufffd"\.txt/);
  });

  test(`${name}: a failed write is an error`, needsFullDisk, (t) => {
    const results = join(scratchFolder(t), "results");
    for (const words of [
      ["--help"],
      ["--version"],
      ["hint", "--help"],
      ["hint", "1200000000000000", "--player", "quick"],
      ["verify", record],
      ["verify", record, "--json"],
      ["review", record, "--all", "--json"],
      [...quickArena, "--results", results],
      ["merge", results],
    ]) {
      expectFailedWrite([...command, ...words]);
    }
  });
}

test("the package's command reports a failed write too, and then serves nothing", needsFullDisk, () => {
  for (const words of [["--help"], ["serve", "--help"], ["serve", "--port", "0"], ["verify", record]]) {
    expectFailedWrite([...packaged, ...words]);
  }
});
