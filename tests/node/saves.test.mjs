// What a host's save carries, with the page replaced by plain objects.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { CloudSave } from "../../shell/host/portals/cloud-save.ts";
import { root } from "./support/command.mjs";

const contents = `
  export { exchangeSaves } from "./shell/host/saves.ts";
  export { Pieces } from "./shell/page/stored/pieces.ts";
  export { Settings } from "./shell/page/stored/settings.ts";
  export { Store } from "./shell/page/stored/store.ts";`;
const [script] = buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  write: false,
  globalName: "shell",
}).outputFiles;

const letters = (_, copies, notes) => [...new Set([...copies, ...notes].join().match(/[a-z]/g))].sort().join("");

function openTab(stored = {}) {
  const watchers = [];
  const addEventListener = (type, listener) => type === "storage" && watchers.push(listener);
  const shell = runInNewContext(`${script.text}; shell`, {
    document: {},
    window: {},
    queueMicrotask,
    addEventListener,
  });
  const methods = {
    getItem: (key) => stored[key],
    setItem: (key, text) => (stored[key] = text),
    removeItem: (key) => delete stored[key],
  };
  const store = new shell.Store(() => new Proxy(stored, { get: (_, name) => methods[name] }), assert.fail);
  const saves = [];
  const view = { best: 0 };
  const session = { view, subscribe() {}, order: ({ number }) => (view.best = Math.max(view.best, number)) };
  const [settings, pieces] = [new shell.Settings(store), new shell.Pieces(store)];
  return {
    ...shell.exchangeSaves({ host: { save: (save) => saves.push(save) }, session, settings, pieces }),
    settings,
    pieces,
    saves,
    loadPart: () => pieces.mergeBy(letters),
    hearOtherTab: () => watchers.forEach((changed) => changed({ key: null })),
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

  tab.loadPart();
  assert.equal(tab.pieces.all.stats.join(), "abcd");
  let heard = 0;
  tab.pieces.subscribe(() => heard++);
  tab.pieces.note("stats", "1", "e");
  tab.load(saveOf({ stats: ["f"] }));
  tab.load(saveOf({ stats: ["a"] }));
  assert.equal(heard, 2);
  assert.deepEqual((await tab.lastSave()).pieces, { stats: ["abcdef"], best: ["later"] });
  assert.deepEqual(stored, { "twenty48:stats": "abcdef", "twenty48:settings": "{}" });
});

test("a piece that another tab wrote over, or damaged, is mended", () => {
  const stored = {};
  const tab = openTab(stored);
  tab.loadPart();
  assert.deepEqual(stored, {});
  tab.pieces.note("stats", "1", "a");
  for (const written of ["b", "{{"]) {
    stored["twenty48:stats"] = written;
    tab.hearOtherTab();
    assert.deepEqual([tab.pieces.all.stats.join(), stored["twenty48:stats"]], ["ab", "ab"]);
  }
});

test("notes wait under keys of their own, travel in a save, and are merged by whichever tab can", async () => {
  const stored = {};
  const [first, second] = [openTab(stored), openTab(stored)];
  first.pieces.note("stats", "1", "x");
  first.pieces.note("stats", "1", "a");
  second.pieces.note("stats", "2", "b");
  assert.deepEqual(stored, { "twenty48:stats:1": "a", "twenty48:stats:2": "b" });
  assert.deepEqual((await second.lastSave()).pieces, { stats: ["a", "b"] });
  openTab(stored).loadPart();
  assert.deepEqual(stored, { "twenty48:stats": "ab" });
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

test("a cloud gets one write at a time, however slow, and the latest lands last", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const writes = [];
  const write = (data) => new Promise((finish) => writes.push({ data, finish }));
  const cloud = new CloudSave({ read: async () => "", write }, {});
  for (const data of ["first", "second", "third"]) {
    cloud.save(data);
    await new Promise(setImmediate);
    context.mock.timers.tick(60_000);
  }
  assert.equal(writes.length, 1);
  writes[0].finish();
  await new Promise(setImmediate);
  assert.deepEqual(
    writes.map(({ data }) => data),
    ["first", "third"],
  );
});
