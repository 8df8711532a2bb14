// The file of `arena --results`, as editors, spreadsheets and crashes leave it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { builds, run, scratchFolder } from "./support/command.mjs";
import { codeOf, quickGame } from "./support/games.mjs";

const games = [0, 1, 2, 3].map(quickGame);
const meanScoreOf = (count) => games.slice(0, count).reduce((sum, { score }) => sum + score, 0) / count;
const [first, second, third] = games.map(
  (game, seed) => `arena1\tquick\t${seed}\t${game.score}\t${game.moves}\t9\t9\t1:${game.moves}\t-\t${codeOf(game)}`,
);
const clean = `${first}\n${second}\n${third}\n`;
const withCr = clean.replaceAll("\n", "\r");
const utf16 = Buffer.from(`\ufeff${clean}`, "utf16le");

/** What must stay, and an unfinished line after it. */
const readable = {
  CR: [withCr],
  CRLF: [clean.replaceAll("\n", "\r\n")],
  "mixed ends, and none at the end": [`${first}\r\n${second}\r${third}`],
  "CR, and an unfinished line": [withCr, "arena1\tquick\t3\t1"],
  "a byte order mark and a note, and an unfinished line": [`\ufeff# Café\n${clean}`, "are"],
  "a spreadsheet's quotes and empty cells": [clean.replace(/[^\t\n]+/g, '"$&"').replaceAll("\n", "\t\t\r\n")],
};

const refused = {
  "a title": [`Tuesday's run\r${withCr}`, /line 1: .*a title or a note needs a #/],
  commas: [withCr.replaceAll("\t", ","), /line 1: its fields are not separated by tabs/],
  "no line ends": [clean.replaceAll("\n", " "), /line 1: it has 28 fields/],
  "a damaged last line with no end": [clean.replace("\t2\t", "\ttwo\t").trim(), /line 3: its seed/],
  "a short last line with an end": [`${clean.slice(0, -5)}\r`, /line 3: .*12/],
  "a board that became a number": [clean.replace(/\w+\n$/, "1.23457E+15"), /line 3: /],
  "NUL bytes": [`${clean}arena1\tqu${"\0".repeat(64)}`, /NUL bytes/],
};

for (const [name, command] of Object.entries(builds)) {
  function saved(t, bytes) {
    const file = join(scratchFolder(t), "results");
    writeFileSync(file, bytes);
    const twenty48 = (...words) => run([...command, ...words, "--json"]);
    return {
      resume: () => twenty48("arena", "--player", "quick", "--games", "4", "--results", file),
      merge: () => twenty48("merge", file),
      compare: () => twenty48("compare", file, "--against", file),
      bytes: () => readFileSync(file),
    };
  }

  for (const [form, [whole, unfinished = ""]] of Object.entries(readable)) {
    test(`${name}: results with ${form} lose no game`, (t) => {
      const file = saved(t, whole + unfinished);
      assert.equal(JSON.parse(file.resume().stdout).meanScore, meanScoreOf(4));
      const text = file.bytes().toString();
      assert.equal(text.slice(0, whole.length), whole);
      assert.match(text.slice(whole.length), /^\n?arena1\tquick\t3\t.*\t\w{16}\n$/);
      assert.equal(JSON.parse(file.merge().stdout).meanScore, meanScoreOf(4));
    });
  }

  for (const [form, [text, cause]] of Object.entries(refused)) {
    test(`${name}: results with ${form} are refused, and left as they are`, (t) => {
      const file = saved(t, text);
      for (const { status, stdout, stderr } of [file.resume(), file.merge()]) {
        assert.deepEqual([status, stdout], [1, ""]);
        assert.match(stderr, cause);
      }
      assert.equal(file.bytes().toString(), text);
    });
  }

  test(`${name}: results in UTF-16 are read, and never added to`, (t) => {
    for (const bytes of [utf16, Buffer.from(utf16).swap16().subarray(2)]) {
      const file = saved(t, bytes);
      assert.equal(JSON.parse(file.merge().stdout).meanScore.toFixed(3), meanScoreOf(3).toFixed(3));
      assert.equal(JSON.parse(file.compare().stdout).better, "neither");
      assert.match(file.resume().stderr, /is UTF-16 .*save it as UTF-8/);
      assert.deepEqual(file.bytes(), bytes);
    }
  });
}
