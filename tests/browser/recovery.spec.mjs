import { chromium } from "@playwright/test";
import { chromiumOptions, wholeChromiumOptions } from "./chromium.ts";
import { findPainter, preparePainter } from "./painter.ts";
import { expect, Player, test } from "./support.mjs";

test.use({ paints: true });

async function inOwnBrowser(options, site, play) {
  const browser = await chromium.launch(options);
  try {
    await play(new Player(await browser.newPage(), site));
  } finally {
    await browser.close();
  }
}

test("without WebGL the table is the board", ({ site }) =>
  inOwnBrowser(chromiumOptions("--disable-3d-apis"), site, async (player) => {
    await player.open("?board=1122000000000abc");
    await expect(player.page.locator("#board")).toHaveCSS("opacity", "1");
    await player.press("left", "h");
    expect(await player.figure("score")).toBe(12);
    await expect(player.page.locator("#play .table-arrow")).toBeVisible();
    await player.expectPictureToMatchTable();
  }));

function keepContextSwitch() {
  const draw = WebGL2RenderingContext.prototype.drawElements;
  WebGL2RenderingContext.prototype.drawElements = function (...details) {
    self.contextSwitch ??= this.getExtension("WEBGL_lose_context");
    draw.apply(this, details);
  };
}

async function loseAndRestoreContext(player, painter) {
  for (const [change, tableOpacity] of [
    ["loseContext", "1"],
    ["restoreContext", "0"],
  ]) {
    const before = await player.board();
    await painter.evaluate((method) => self.contextSwitch[method](), change);
    await expect(player.page.locator("#board")).toHaveCSS("opacity", tableOpacity);
    expect(await player.board()).toBe(before);
    await player.playRounds(4);
    expect(await player.board()).not.toBe(before);
    await player.expectPictureToMatchTable();
  }
}

test("the game goes on and the canvas returns, when the WebGL context is lost or the painter's worker fails @long", async ({
  player,
  page,
}) => {
  await preparePainter(page, keepContextSwitch);
  await player.open();
  await player.playRounds(6);
  const worker = await findPainter(page);
  expect(worker).not.toBe(page);
  await loseAndRestoreContext(player, worker);

  await worker.evaluate(() => (WebGL2RenderingContext.prototype.drawElements = undefined));
  await Promise.all([worker.waitForEvent("close"), player.playRounds(2)]);
  expect(await findPainter(page)).toBe(page);
  await loseAndRestoreContext(player, page);
});

for (const [fate, befall] of Object.entries({
  ends: () => void setTimeout(() => close()),
  "stops listening": () => void (self.onmessage = null),
  "gets no more frames": () => void (self.requestAnimationFrame = () => 1),
})) {
  test(`when the painter's worker ${fate}, the table shows and then the page paints`, async ({ player, page }) => {
    await page.clock.install();
    await player.open();
    await (await findPainter(page)).evaluate(befall);
    await player.playRounds(4);
    await page.clock.runFor(2000);
    await expect(page.locator("#board")).toHaveCSS("opacity", "1");
    await player.expectPictureToMatchTable();
    await page.clock.runFor(9000);
    expect(await findPainter(page)).toBe(page);
    await player.expectPictureToMatchTable();
  });
}

test("when the game cannot be fetched, the page says so and Retry works", async ({ player, page }) => {
  await page.route("**/game.*.js", (route) => route.abort());
  await player.open();
  await player.expectState("error");
  await expect(page.getByRole("alert")).toContainText("could not load");
  await page.unrouteAll();
  await player.button("Retry").click();
  await player.expectState("playing");
});

test("when even the shell cannot run, the page says so", async ({ player, page, site }) => {
  await page.route("**/shell.*.js", (route) => route.abort());
  await page.goto(site);
  await page.unrouteAll();
  await page.getByRole("link", { name: "Reload" }).click();
  await player.expectState("playing");
  await expect(page.getByRole("link", { name: "Reload" })).toHaveCount(0);
});

test("without WebAssembly the page says so", async ({ player, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await player.open();
  await player.expectState("error");
  await expect(player.button("Retry")).toBeVisible();
});

test("Back and Forward return to the game in progress @long", ({ site }) =>
  inOwnBrowser(
    { ...wholeChromiumOptions(), ignoreDefaultArgs: ["--disable-back-forward-cache"] },
    site,
    async (player) => {
      // Playwright cannot follow a page into the back-forward cache, so this speaks the protocol directly.
      const cdp = await player.page.context().newCDPSession(player.page);
      const ask = (expression) =>
        cdp.send("Runtime.evaluate", { expression, returnByValue: true }).then(({ result }) => result.value, String);
      const tiles = "document.querySelector('#board').textContent";

      await player.page.goto(`${site}NOTICES.txt`);
      await player.open();
      await player.expectEngine("ready");
      await player.playRounds(12);
      const before = await ask(tiles);
      await ask("history.back()");
      await expect.poll(() => ask("location.pathname")).toBe("/NOTICES.txt");
      await ask("localStorage.setItem('twenty48:best', '5000'); history.forward()");
      await expect.poll(() => ask("document.documentElement.dataset.state")).toBe("playing");
      expect(await ask(tiles)).toBe(before);
      await expect.poll(() => ask("document.querySelector('#best').textContent")).toBe("5,000");
      await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key: "h" });
      await expect.poll(() => ask("document.querySelector('#status').textContent")).toMatch(/^Hint/);
    },
  ));
