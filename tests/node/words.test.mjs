// C++ says things as codes, and shell/words/en.json words them. These keep the two in step.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { byCode, codesIn } from "../../scripts/lib/words.ts";
import { sayIn } from "../../shell/words/say.ts";
import { root } from "./support/command.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");
const table = JSON.parse(read("shell/words/en.json"));
const wordings = byCode(table);
const codes = Object.keys(wordings);

function sources(pattern) {
  const withoutNotes = (text) => text.replace(/^\s*(\/\/|#include).*$/gm, "");
  return globSync(pattern, { cwd: root }).map((file) => ({ file, text: withoutNotes(read(file)) }));
}

const cpp = sources("{core,web}/**/*.{cpp,hpp}");
const literalsIn = (files) =>
  files.flatMap(({ file, text }) => [...text.matchAll(/"([a-z]\w*\.\w+)"/g)].map(([, code]) => ({ file, code })));

test("the page words messages as in the worked examples, which the C++ is given too", () => {
  const examples = JSON.parse(read("tests/fixtures/words.json"));
  assert.deepEqual(
    examples.map((example) => sayIn({ tag: "en", direction: "ltr", wordings }, example)),
    examples.map(({ text }) => text),
  );
});

test("every code in the C++ is in the table", () => {
  const isFileName = (code) => /\.(bin|txt|json|js|inc)$/.test(code) && !(code.split(".")[0] in table);
  const unknown = literalsIn(cpp).filter(({ code }) => !codes.includes(code) && !isFileName(code));
  assert.deepEqual(unknown, []);
});

test("every entry of the table is used", () => {
  const files = [...cpp, ...sources("{shell,scripts/lib}/**/*.{ts,html}")];
  const used = new Set(["language.name", ...files.flatMap(({ text }) => codesIn(text, codes))]);
  assert.deepEqual(
    codes.filter((code) => !used.has(code)),
    [],
  );
});

test("no sentence stands for a code, and no code is put together", () => {
  // What follows the opening of a message, with or without its type, up to the end of its first item.
  const opening =
    /(?:\b(?:Error|Message)(?: \w+)?|\breturn |\b(?:word|warn)\(|Exit::\w+,\s*){\s*("(?:[^"\\]|\\.)*"[^,}]*|[^,}"]*[+"][^,}]*|std::string\b)/g;
  const faults = cpp.flatMap(({ file, text }) =>
    [...text.matchAll(opening)]
      .filter(([whole, first]) => !whole.startsWith("return") || /^"[^"]* /.test(first))
      .filter(([, first]) => !/^([^"]*\?\s*"\w+\.\w+"\s*:\s*)*"\w+\.\w+"\s*$/.test(first))
      .map(([whole]) => `${file}: ${whole}`),
  );
  assert.deepEqual(faults, []);
});
