import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gameFolder, staticFiles } from "twenty48/server";
import { wholeChromiumOptions } from "./chromium.ts";
import { addOfflineFiles } from "../../scripts/lib/offline.ts";
import {
  applyManualsPolicy,
  boardIn,
  engine,
  expectCoachRatings,
  expectEngineHint,
  startSite,
  tellingBoard,
  untilPlaying,
} from "./hosts.mjs";
import { expect, test as base } from "./support.mjs";

/** A copy of the game in which every script and style has another name, and the page another title. */
function makeNextRelease(folder) {
  const rename = (text) => text.replace(/(\w+\.)[0-9a-f]{4}([0-9a-f]{6}\.(js|css))/g, "$1ffff$2");
  cpSync(gameFolder, folder, { recursive: true });
  for (const name of readdirSync(folder).filter((file) => /\.(js|css|html)$/.test(file))) {
    const text = rename(readFileSync(join(folder, name), "utf8")).replace("<title>", "<title>Next ");
    rmSync(join(folder, name));
    writeFileSync(join(folder, rename(name)), text);
  }
  addOfflineFiles(folder);
  return folder;
}

const test = base.extend({
  // The server itself goes quiet, since Playwright's offline switch does not reach every service worker.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async host({}, use) {
    const host = { folder: gameFolder, network: "up" };
    const { url, close } = await startSite((request, response) => {
      if (host.network === "down") return request.socket.destroy();
      if (host.network === "silent") return;
      request.url = request.url.replace("/2048", "");
      applyManualsPolicy(request, response);
      // Nothing may come from the browser's ordinary cache.
      const { setHeader } = response;
      response.setHeader = (name, value) =>
        setHeader.call(response, name, name === "Cache-Control" ? "no-store" : value);
      staticFiles(host.folder)(request, response);
    });
    await use(Object.assign(host, { url: `${url}2048/` }));
    close();
  },
});
test.use({ serviceWorkers: "allow", launchOptions: wholeChromiumOptions() });

async function visit(page, url) {
  await page.goto(url);
  await untilPlaying(page);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

/** Makes the browser look for a new release, and returns how far that one got. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

async function expectWholeRelease(page, url, isNext) {
  await page.goto(url);
  await expect(page.locator("html")).toHaveAttribute("data-engine", "ready");
  expect((await page.title()).startsWith("Next")).toBe(isNext);
  const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = files.filter((name) => /\.(js|css)$/.test(name));
  expect(scripts.length).toBeGreaterThanOrEqual(4);
  expect(scripts.filter((name) => name.includes(".ffff") !== isNext)).toEqual([]);
}

test("after one visit it can be installed, and plays offline with the engine and what else was used @long", async ({
  page,
  context,
  host,
}) => {
  await visit(page, host.url);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await expectCoachRatings(page);

  host.network = "down";
  const { board, best } = tellingBoard();
  await page.goto(`${host.url}index.html?board=${board}`);
  await expectEngineHint(page, best);
  await expectCoachRatings(page);

  host.network = "silent";
  await expectWholeRelease(page, host.url, false);
});

test("an installed copy plays the late game offline, before and after an update @long", async ({
  page,
  context,
  host,
}, info) => {
  const stored = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys()).at(-1))).keys()).map(({ url }) => url));
  await visit(page, host.url);
  expect((await stored()).filter((url) => url.includes("weights-later"))).toEqual([]);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  // All but the two that say what is new, and the languages that this player does not read.
  const everything = readdirSync(gameFolder).filter((name) => !/^(sw\.|release\.|words-)/.test(name)).length;
  await expect.poll(async () => (await stored()).length).toBe(everything);
  host.folder = makeNextRelease(info.outputPath("next"));
  expect(await update(page)).toBe("installed");
  expect((await stored()).filter((url) => url.includes("weights-later.ffff"))).toHaveLength(1);

  host.network = "down";
  const late = await context.newPage();
  const board = "edb0ca9087121211";
  await late.goto(`${host.url}?board=${board}`);
  await expectEngineHint(late, engine.hint(board).best);
  await expectCoachRatings(late);
});

test("an update leaves the open game alone, and no page mixes two releases @long", async ({
  page,
  context,
  host,
}, info) => {
  await visit(page, `${host.url}?seed=42`);
  await page.keyboard.press("ArrowLeft");
  host.folder = makeNextRelease(info.outputPath("next"));
  expect(await update(page)).toBe("installed");

  const other = await context.newPage();
  await expectWholeRelease(other, host.url, true);
  host.network = "down";
  await expectWholeRelease(other, host.url, true);
  await other.close();
  expect(await boardIn(page)).toBe("1000200010000000");

  // With the last old page gone, the new release takes over, and the old one is deleted.
  const worker = context.serviceWorkers().at(-1);
  await page.goto("about:blank");
  await expect.poll(() => worker.evaluate(async () => (await caches.keys()).length)).toBe(1);
  await expectWholeRelease(page, host.url, true);
});

test("what is used on the first visit after a release plays offline, under either release's worker @long", async ({
  page,
  context,
  host,
}, info) => {
  await visit(page, host.url);
  host.folder = makeNextRelease(info.outputPath("next"));
  await expect(() => expectWholeRelease(page, host.url, true)).toPass();
  await expectCoachRatings(page);
  const isStored = async (file) => Boolean(await caches.match(file, { ignoreVary: true }));
  await expect.poll(() => page.evaluate(isStored, nameIn(host.folder, "coach"))).toBe(true);

  host.network = "down";
  await expectWholeRelease(page, host.url, true);
  await expectCoachRatings(page);
  const worker = context.serviceWorkers().at(-1);
  await page.goto("about:blank");
  await expect.poll(() => worker.evaluate(async () => (await caches.keys()).length)).toBe(1);
  await expectWholeRelease(page, host.url, true);
  await expectCoachRatings(page);
});

const nameIn = (folder, stem) => readdirSync(folder).find((name) => name.startsWith(`${stem}.`));

for (const [fault, spoil] of Object.entries({
  "a script cut short": (folder) => writeFileSync(join(folder, nameIn(folder, "engine")), "//"),
  "no game module": (folder) => rmSync(join(folder, nameIn(folder, "game"))),
  "no coach": (folder) => rmSync(join(folder, nameIn(folder, "coach"))),
  "the old index.html": (folder) => cpSync(join(gameFolder, "index.html"), join(folder, "index.html")),
})) {
  test(`an upload with ${fault} is neither played nor stored @long`, async ({ page, host }, info) => {
    await visit(page, host.url);
    const next = makeNextRelease(info.outputPath("next"));
    spoil(next);
    host.folder = next;
    expect(await update(page)).toBe("redundant");
    await expectWholeRelease(page, host.url, false);
    host.network = "down";
    await expectWholeRelease(page, host.url, false);
  });
}

test("the last whole release plays at each step of an upload, and then the new one @long", async ({
  page,
  host,
}, info) => {
  await visit(page, host.url);
  const next = makeNextRelease(info.outputPath("next"));
  host.folder = info.outputPath("site");
  const upload = (name) => cpSync(join(next, name), join(host.folder, name), { recursive: true });
  const cutPage = () =>
    writeFileSync(join(host.folder, "index.html"), readFileSync(join(next, "index.html")).subarray(0, 200));
  for (const step of [() => upload("NOTICES.txt"), cutPage, () => upload("index.html")]) {
    step();
    await expectWholeRelease(page, host.url, false);
  }
  upload(".");
  // A visit waits only so long for an update, which on a busy machine may then show at the next.
  await expect(() => expectWholeRelease(page, host.url, true)).toPass();
});

test("the trainer works offline once it has been used @long", async ({ page, host }) => {
  const train = async () => {
    await page.goto(`${host.url}?endgame=ba93876354010201&formation=perimeter`);
    await expect(page.locator("#trainer")).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await expect(page.locator("#trainer-chances")).toBeVisible();
  };
  await visit(page, host.url);
  await train();
  host.network = "down";
  await train();
});
