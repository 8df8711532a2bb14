import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { staticFiles } from "../../shell/package/server.ts";
import { applyManualsPolicy, startSite } from "./hosts.mjs";
import { copyPseudoSite, pseudoTables } from "./pseudo-languages.mjs";
import { expect, Player, test as base } from "./support.mjs";
import { latinWords } from "./text-faults.mjs";

const { de, ar } = pseudoTables;

const test = base.extend({
  folder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "languages-"));
      await copyPseudoSite(folder);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  async server({ folder }, use) {
    const server = await startSite((request, response) => {
      applyManualsPolicy(request, response);
      staticFiles(folder)(request, response);
    });
    await use(server);
    server.close();
  },
  player: ({ page, server }, use) => use(new Player(page, server.url)),
});
test.use({ locale: "de-AT", reducedMotion: "reduce" });

async function expectLanguage({ page, html }, tag) {
  await expect(page.locator("html:not(.wordless)")).toHaveAttribute("lang", tag);
  await expect(html).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
  await expect(page).toHaveTitle(pseudoTables[tag]?.page.title ?? "twenty48: 2048 with a coach");
}

const openSettings = (page) => page.locator('[data-dialog="settings"]').click();

test("the address outranks the setting, which outranks the browser, and one language is fetched", async ({
  player,
  page,
  folder,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(/words-[\w-]+/.exec(request.url()) ?? [])));
  await expectLanguage(await player.open("?lang=xx"), "de");
  await expect(page.locator('meta[name="description"]')).toHaveAttribute("content", de.page.description);
  expect(fetched).toEqual(["words-de"]);

  await openSettings(page);
  await page.getByLabel(de.settings.language).selectOption("Pseudo zh-Hans");
  await expectLanguage(await player.open(""), "zh-Hans");
  await expectLanguage(await player.open("?lang=pt"), "pt-BR");
  await openSettings(page);
  await expect(page.locator("#language")).toHaveValue("pt-BR");
  await page.locator("#language").selectOption("English");
  await expectLanguage(player, "en");

  await page.goto(`${pathToFileURL(folder)}/index.html?lang=ar`);
  await expectLanguage(player, "ar");
});

test("moves count while the words are on their way, and no English comes first", async ({ player, page, server }) => {
  const held = Promise.withResolvers();
  await page.route(/words-de/, (route) => held.resolve(route));
  // The page would show English after a while, however busy the machine.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`${server.url}?board=1100000000000000`, { waitUntil: "commit" });
  await player.expectState("playing");
  await player.press("left");
  await expect(page.locator("#score")).toHaveText("4");
  expect((await page.locator("main").innerText()).replace(/twenty|empty/g, "")).not.toMatch(/[a-z]/i);
  await expect(player.status).toBeEmpty();

  await (await held.promise).continue();
  await expectLanguage(player, "de");
  await expect(player.status).toContainText(de.announce.moved.replace("{direction}", de.direction.left));
  expect(await page.evaluate(latinWords)).toEqual([]);
});

test("a language that cannot load leaves English, and comes with the connection", async ({ player, page }) => {
  await page.route(/words-/, (route) => route.abort());
  await expectLanguage(await player.open("?board=1100000000000000&lang=ar"), "en");
  await player.press("left");
  await expect(player.status).toContainText("Moved left.");
  await openSettings(page);
  await page.getByLabel("Language").selectOption("de");
  await expect(player.dialog.getByRole("status")).toContainText("could not load");

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectLanguage(player, "de");
  await expect(player.dialog.getByRole("status")).toBeEmpty();
});

test("a change of language keeps the game and rewords what is open, and nothing mirrors", async ({ player, page }) => {
  await player.open("?seed=1&lang=en");
  await player.playRounds(12);
  const cells = () => page.locator("#board td").evaluateAll((all) => all.map((cell) => cell.dataset.tile ?? "0"));
  const before = await cells();
  await player.chooseFromCoach("Solve a position");
  await expect(page.locator("#solve-ratings")).toContainText("Best.", { timeout: 60_000 });

  // Settings lies behind the open dialog, as when another tab or the host makes the change.
  const choose = (tag) => page.locator("#language").selectOption(tag, { force: true });
  const english = await page.locator("#solve").ariaSnapshot();
  await choose("ar");
  await expectLanguage(player, "ar");
  await expect(page.getByRole("dialog", { name: ar.menu.solve })).toBeVisible();
  expect(await page.evaluate(latinWords)).toEqual([]);
  expect(await cells()).toEqual(before);
  for (const row of [
    "#board td",
    "#editor-cells input",
    '#pad :is([data-direction="left"], [data-direction="right"])',
  ]) {
    const [first, second] = await page.locator(row).evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
    expect(first.x, row).toBeLessThan(second.x);
  }

  await choose("en");
  await expectLanguage(player, "en");
  expect(await page.locator("#solve").ariaSnapshot()).toBe(english);
});

test("a host's language outranks the browser's, even when it comes late", async ({ player, page }) => {
  // The plain build's host knows no language, so this lends it one.
  await page.addInitScript(() => {
    const { promise, resolve } = Promise.withResolvers();
    window.tellLanguage = resolve;
    Object.defineProperty(Object.prototype, "language", {
      get() {
        return "shareAddress" in this ? promise : undefined;
      },
      set(value) {
        Object.defineProperty(this, "language", { value, enumerable: true, writable: true });
      },
    });
  });
  await expectLanguage(await player.open(), "de");
  await page.evaluate(() => window.tellLanguage("zh-CN"));
  await expectLanguage(player, "zh-Hans");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the stored copy holds the language in use, and no other", async ({ player, page, server }) => {
    await player.open("?lang=ar&hide=hint,coach");
    const stored = async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().flatMap(({ url }) => /words-[\w-]+/.exec(url) ?? []);
    };
    await expect.poll(() => page.evaluate(stored)).toEqual(["words-ar"]);
    await page.evaluate(() => navigator.serviceWorker.ready);
    server.close();
    await page.reload();
    await player.expectState("playing");
    await expectLanguage(player, "ar");
  });
});
