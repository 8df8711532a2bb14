import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "twenty48";
import { decode, encode, replay, splitMix } from "../../examples/records.ts";
import { builds, root, run } from "./support/command.mjs";
import { expectedVerdict, foreignReplay, randomRecord } from "./support/games.mjs";

const engine = await load();
const fixtures = join(root, "tests/fixtures/records");
const readFixture = (name) => readFileSync(join(fixtures, name), "utf8").trim();
const frozen = Object.entries(JSON.parse(readFixture("expected.json")));
const record = readFixture("plain.txt");
const manual = readFileSync(join(root, "docs/records.md"), "utf8");

for (const [build, command] of Object.entries(builds)) {
  const verify = (words, input) => run([...command, "verify", ...words], { input });

  test(`${build}: the frozen records give the frozen results`, () => {
    for (const [name, expected] of frozen) {
      const { status, stdout } = verify([join(fixtures, name), "--json"]);
      assert.deepEqual({ status, ...JSON.parse(stdout) }, { status: 0, ...expected });
    }
  });

  test(`${build}: a record may be standard input or the argument`, () => {
    assert.match(verify(["-"], record).stdout, /^Valid\nScore +1408\n/);
    assert.match(verify([record]).stdout, /^Valid\nScore +1408\n/);
  });

  test(`${build}: bad input exits with 1 and says why, and bad usage with 2`, () => {
    for (const [operand, input, cause] of [
      ["-", record.slice(0, 40), /truncated: it ends before move 51/],
      ["-", "", /empty/],
      ["-", "0".repeat(9 << 20), /limit of 8 MB/],
      ["t48v1-missing.txt", "", /cannot read t48v1-missing.txt/],
    ]) {
      const { status, stdout, stderr } = verify([operand, "--json"], input);
      assert.deepEqual([status, JSON.parse(stdout).valid], [1, false]);
      assert.match(JSON.parse(stdout).error, cause);
      assert.match(stderr, cause);
    }
    assert.equal(verify([]).status, 2);
  });
}

test("the second implementation gives the frozen results", () => {
  for (const [name, expected] of frozen) assert.deepEqual(expectedVerdict(readFixture(name)), expected);
});

test("the engine and the second implementation agree on random games", () => {
  for (let game = 0; game < 100; game++) {
    const start = game % 5 ? "n" : "gg000aa0000000ee";
    const played = randomRecord({ seed: game * 43_000_001, start, help: game % 4, undoEvery: 3 + game });
    assert.deepEqual(engine.verify(played), expectedVerdict(played));
  }
});

test("the manual's example is true", () => {
  const [, example, draw] = /`(t48v1-42[^`]+)` has seed 42, whose first draw is `(\w+)`/.exec(manual);
  assert.equal(splitMix(42n).draw, BigInt(draw));
  const game = decode(example);
  const rows = [...manual.matchAll(/^\| \w+ \| `(\w{16})` \| (\d+) \|$/gm)];
  assert.equal(rows.length, game.actions.length + 1);
  rows.forEach(([, board, score], played) => {
    const verdict = engine.verify(encode({ ...game, actions: game.actions.slice(0, played) }));
    assert.deepEqual([verdict.board, verdict.score], [board, Number(score)]);
  });
});

test("a record reads the same however it was saved", () => {
  const littleEndian = Buffer.from(`\ufeff${record}\r\n`, "utf16le");
  for (const saved of [
    `\ufeff${record}`,
    `\r\n\r\n  ${record}\r\n\r\n`,
    littleEndian,
    Buffer.from(littleEndian).swap16(),
    Buffer.from(`Ma partie préférée\n${record}`, "latin1"),
    `https://example.com/2048/index.html#replay=${record}`,
    record.replace(/.{20}/g, "$&\n"),
  ]) {
    assert.deepEqual(engine.verify(saved), expectedVerdict(record));
  }
});

test("another site's replay is valid, without a seed", () => {
  const { valid, score, moves, board, seed } = engine.verify(foreignReplay);
  assert.deepEqual([valid, score, moves, board, seed], [true, 4, 1, "2000000000000002", null]);
});

test("a forged record with a true checksum fails at the move where the second implementation does", () => {
  const forged = { ...decode(record), seed: 2049 };
  const [, move] = /breaks the rules: move (\d+) /.exec(engine.verify(encode(forged)).error);
  assert.throws(() => replay(forged), new RegExp(`follows move ${move - 1}$`));
});

test("engine.verify answers whatever a client sends", () => {
  for (const junk of [undefined, null, 5, {}, [record], "", "\ud800", "1".repeat(16), new Uint8Array([255, 0, 7])]) {
    assert.deepEqual(Object.keys(engine.verify(junk)), ["valid", "error"]);
  }
  assert.equal(engine.verify(record.padEnd(8 << 20)).valid, true);
  assert.match(engine.verify(record.padEnd((8 << 20) + 1)).error, /limit of 8 MB/);
  assert.match(engine.verify(record.replace("t48v1", "t48v2")).error, /newer version \(2\)/);
});
