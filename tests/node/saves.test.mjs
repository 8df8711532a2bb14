// What a host's save carries, with the page replaced by plain objects.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { root } from "./support/command.mjs";

const contents = `
  export { chooseHost } from "./shell/host/host.ts";
  export { exchangeSaves } from "./shell/host/saves.ts";
  export { keepPiece } from "./shell/page/stored/pieces.ts";
  export { Settings } from "./shell/page/stored/settings.ts";`;
const [script] = buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  write: false,
  globalName: "shell",
}).outputFiles;

const letters = (first, second) => [...new Set((first + second).match(/[a-z]/g))].sort().join("");

function openTab(stored = {}) {
  const page = { document: {}, window: {}, queueMicrotask };
  const shell = runInNewContext(`${script.text}; shell`, page);
  // A second copy of every module, as a later file of the site has.
  const part = runInNewContext(`${script.text}; shell`, page);
  const saves = [];
  const watchers = [];
  const storage = {
    read: (key) => stored[key],
    write: (key, text) => (stored[key] = text),
    watch: (_, changed) => watchers.push(changed),
  };
  const host = shell.chooseHost({ storage, save: (save) => saves.push(save) });
  const view = { best: 0 };
  const game = { offerBest: (best) => (view.best = Math.max(view.best, best)) };
  const settings = new shell.Settings();
  return {
    ...shell.exchangeSaves(host, { view, subscribe() {}, run: (command) => command(game) }, settings),
    settings,
    saves,
    loadPart: () => part.keepPiece("stats", letters),
    hearOtherTab: () => watchers.forEach((changed) => changed()),
    lastSave: async () => (await null, JSON.parse(saves.at(-1).data)),
  };
}

const saveOf = (pieces, settings = {}) => JSON.stringify({ best: 8, settings, pieces });

test("a save of an earlier release loads, and comes back in the same form", async () => {
  const tab = openTab();
  assert.ok(tab.load('{"best":2436,"settings":{"sound":false}}'));
  assert.deepEqual(await tab.lastSave(), { best: 2436, settings: { sound: false } });
});

test("a piece is carried whole until its part merges it, and an unknown one for good", async () => {
  const stored = { "twenty48:stats": "ab" };
  const tab = openTab(stored);
  tab.load(saveOf({ stats: ["bc"], best: ["later"] }));
  tab.load(saveOf({ stats: ["d", "bc", 7, null] }));
  assert.deepEqual((await tab.lastSave()).pieces, { stats: ["ab", "bc", "d"], best: ["later"] });

  const stats = tab.loadPart();
  assert.equal(stats.text, "abcd");
  let heard = 0;
  stats.subscribe(() => heard++);
  stats.add("e");
  tab.load(saveOf({ stats: ["f"] }));
  tab.load(saveOf({ stats: ["a"] }));
  assert.equal(heard, 2);
  assert.deepEqual((await tab.lastSave()).pieces, { stats: ["abcdef"], best: ["later"] });
  assert.deepEqual(stored, { "twenty48:stats": "abcdef", "twenty48:settings": "{}" });
});

test("a piece that another tab wrote over, or damaged, is mended", () => {
  const stored = {};
  const tab = openTab(stored);
  const stats = tab.loadPart();
  assert.deepEqual(stored, {});
  stats.add("a");
  for (const written of ["b", "{{"]) {
    stored["twenty48:stats"] = written;
    tab.hearOtherTab();
    assert.deepEqual([stats.text, stored["twenty48:stats"]], ["ab", "ab"]);
  }
});

test("merge keeps the settings that were changed here, and its answer replaces even a damaged save", async () => {
  const tab = openTab();
  tab.load(saveOf({}, { theme: "light", sound: true }));
  tab.settings.change({ theme: "dark" });
  for (const kept of [saveOf({}, { theme: "light", sound: false }), "{"]) {
    tab.merge(kept);
    assert.deepEqual((await tab.lastSave()).settings, { theme: "dark", sound: false });
    assert.equal(tab.saves.at(-1).replaces, kept);
  }
});
