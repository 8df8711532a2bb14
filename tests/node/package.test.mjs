import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { long, root, run, scratchFolder, startServer } from "./support/command.mjs";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const record = join(root, "tests/fixtures/records/plain.txt");
const npx = ["npx", "--no", "--", "twenty48"];

function succeed(command, cwd) {
  const { status, stdout, stderr } = run(command, { cwd });
  assert.equal(status, 0, `${command.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

function install(t, ...words) {
  const project = scratchFolder(t);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  succeed(["npm", "install", "--no-audit", "--no-fund", ...words], project);
  return project;
}

async function useInstalled(t, project) {
  assert.equal(JSON.parse(succeed([...npx, "hint", "1234000000000000", "--json"], project)).best, "down");
  assert.equal(JSON.parse(succeed([...npx, "verify", record, "--json"], project)).score, 1408);

  const url = await startServer(t, [...npx, "serve", "--port", "0"], { cwd: project });
  const [script] = /game\.\w+\.js/.exec(await (await fetch(url)).text());
  assert.equal((await fetch(url + script)).status, 200);

  // The manual's example, where a comment after console.log says what it prints.
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync(join(root, "docs/packages.md"), "utf8"));
  writeFileSync(join(project, "example.js"), example);
  const printed = [...example.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, line]) => `${line}\n`);
  assert.equal(succeed([process.execPath, "example.js"], project), printed.join(""));
}

const typedUse = `
import { load, type Direction } from "twenty48";
import "twenty48/element";

const engine = await load();
const best: Direction | null = engine.hint("1100000000000000", { effort: "fast" }).best;
const verdict = engine.verify("");
const figure: number = verdict.valid ? verdict.score : verdict.error.length;
// @ts-expect-error
engine.slide("1100000000000000", "north");

const game = document.createElement("twenty48-game");
game.addEventListener("over", ({ detail }) => detail.record.length + detail.score);
game.addEventListener("error", ({ detail }) => detail.message.length);
game.addEventListener("click", (event) => event.clientX);
// @ts-expect-error
game.addEventListener("score", ({ detail }) => detail.record);
// @ts-expect-error
game.theme = "blue";
`;

test("the packages", long, async (t) => {
  const folder = scratchFolder(t);
  succeed([process.execPath, "scripts/lib/pack.ts", folder], root);

  await t.test("the zip is the site, with index.html at its root", () => {
    const files = unzipSync(readFileSync(join(folder, `twenty48-${version}.zip`)));
    assert.deepEqual(Object.keys(files).sort(), readdirSync(join(root, "dist")).sort());
    assert.ok(readFileSync(join(root, "dist/index.html")).equals(files["index.html"]));
  });

  await t.test("the tarball installs with no network and no scripts, and works, with its types", async (t) => {
    const project = install(t, "--offline", "--ignore-scripts", join(folder, `twenty48-${version}.tgz`));
    await useInstalled(t, project);
    assert.deepEqual(readdirSync(join(project, "node_modules/twenty48/build/bin")), ["twenty48.cjs"]);
    writeFileSync(join(project, "use.ts"), typedUse);
    succeed([join(root, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "use.ts"], project);
  });
});

test("cmake --install gives the native command", (t) => {
  const prefix = scratchFolder(t);
  succeed(["cmake", "--install", "build/native", "--prefix", prefix], root);
  assert.deepEqual(readdirSync(join(prefix, "bin")), ["twenty48"]);
  assert.equal(JSON.parse(succeed([join(prefix, "bin/twenty48"), "verify", record, "--json"])).score, 1408);
});

test(
  "the last commit installs from a git URL, and works",
  { skip: !process.env.TWENTY48_TEST_GIT_INSTALL && "builds everything again: set TWENTY48_TEST_GIT_INSTALL=1" },
  (t) => useInstalled(t, install(t, `git+${pathToFileURL(root)}`)),
);
