// C++ says things as codes, and shell/words/en.json words them. These keep the two in step.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { parts, shell } from "../../scripts/lib/parts.ts";
import { byCode, english, englishOf } from "../../scripts/lib/words.ts";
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

/** Those that a text names: in full, or by the start of a template such as `grade.${grade}`. */
function codesIn(text, among) {
  const starts = [...text.matchAll(/[`{](\w+\.\w*)\${/g)].map(([, start]) => start);
  const named = new Set(text.match(/(?<=["'`{])\w+\.\w+(?=["'`}])/g));
  return among.filter((code) => named.has(code) || starts.some((start) => code.startsWith(start)));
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
  const files = [...cpp, ...sources("{shell,scripts/lib}/**/*.{ts,html}")].filter(
    ({ file }) => !file.endsWith("parts.ts"),
  );
  const used = new Set(["language.name", ...files.flatMap(({ text }) => codesIn(text, codes))]);
  assert.deepEqual(
    codes.filter((code) => !used.has(code)),
    [],
  );
});

test("each script's list of words has all that it or its WebAssembly can say", () => {
  for (const { entry, wasm, words } of [shell, ...Object.values(parts)]) {
    const options = { bundle: true, write: false, format: "esm", external: ["embed:*", "*.cjs"], absWorkingDir: root };
    const script = buildSync({ ...options, entryPoints: [`shell/${entry}`] }).outputFiles[0].text;
    const bytes = wasm ? readFileSync(join(root, `build/wasm/web/${wasm}.wasm`), "latin1") : "";
    const said = [
      ...codesIn(script, Object.keys(english)),
      ...Object.keys(english).filter((code) => bytes.includes(code)),
    ];
    // The game comes before every other part.
    const listed = englishOf([...words, ...shell.words, ...(entry === shell.entry ? [] : parts.game.words)]);
    assert.deepEqual(
      said.filter((code) => !(code in listed)),
      [],
      entry,
    );
  }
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
