// The one adviser in the page: its stages of weights, and that hints and ratings agree.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./chromium.ts";
import { engine } from "./hosts.mjs";
import { expect, hintText, Player, test } from "./support.mjs";

const late = "edb0ca9087121211";

function watchEngineFiles(page) {
  const files = [];
  page.on("request", (request) => files.push(...(/\/(engine|weights-\w+)\./.exec(request.url())?.slice(1) ?? [])));
  return files;
}

async function expectHint(player, text) {
  await player.status.evaluate((status) => status.replaceChildren());
  await player.press("h");
  await expect(player.status).toHaveText(text);
}

async function showRatings(player) {
  await player.button("Coach").click();
  await player.page.getByLabel("Rate my moves").click();
}

const bestRow = (page, name) => page.locator(`#${name}-ratings[aria-busy=false] li[data-grade=best]`);

test("2048 fetches the next stage of weights, while the hint goes on without it", async ({ player, page }) => {
  const files = watchEngineFiles(page);
  await page.route("**/weights-later.*", () => {});
  await player.open("?board=aa21000000000000&seed=1");
  await player.expectEngine("ready");
  expect(files.sort()).toEqual(["engine", "weights-early"]);

  await player.press("left");
  await expect.poll(() => files.slice(2)).toEqual(["weights-later"]);
  await player.dialogButton("Keep playing").click();
  await player.expectState("playing");
  await player.expectEngine("ready");
  await expectHint(player, hintText(engine.hint(await player.board()).best));
});

test("16384 fetches the book, and a board of the last puzzle waits for it @long", async ({ player, page, site }) => {
  const files = watchEngineFiles(page);
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/weights-last.*", (route) => released.then(() => route.continue()));
  await page.goto(`${site}?board=${late}`, { waitUntil: "domcontentloaded" });
  await expect.poll(() => files).toContain("weights-last");
  await player.expectEngine("loading");
  await expectHint(player, /a quick hint: the engine is loading/);
  release();
  await player.expectEngine("ready");
  await expectHint(player, hintText(engine.hint(late).best));
});

test("a late board is not judged until its own weights have come @long", async ({ player, page, site }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/weights-later.*", (route) => released.then(() => route.continue()));
  const asked = page.waitForRequest("**/weights-later.*");
  await page.goto(`${site}?board=${late}`, { waitUntil: "domcontentloaded" });
  await asked;
  await player.expectEngine("loading");
  await expectHint(player, /^Hint: \w+ \(a quick hint: the engine is loading\)$/);
  await showRatings(player);
  await expect(page.locator("#overlay-caption")).toHaveText("The engine is still loading…");

  release();
  await player.expectEngine("ready");
  const { best, goal } = engine.rate(late);
  await expect(bestRow(page, "overlay")).toContainText(best, { ignoreCase: true });
  await expect(page.locator("#overlay-caption")).toContainText(`Chance of ${goal}`);
  await expectHint(player, hintText(best));
});

test("Solve fetches what its board needs and says when it cannot, and the game keeps its hint @long", async ({
  player,
  page,
}) => {
  await page.route("**/weights-later.*", (route) => route.abort());
  await player.open();
  await player.expectEngine("ready");
  await player.chooseFromCoach("Solve a position");
  await page.locator("#solve-text").fill(late);
  await player.dialogButton("Read it").click();
  await expect(page.locator("#solve-caption")).toContainText("could not load");
  await player.expectEngine("ready");

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("#solve-caption")).toContainText("Chance of 32768", { timeout: 30_000 });
});

test("the hint is the move rated best, however often it is asked and at any effort @long", async ({ player, page }) => {
  // The two efforts must disagree, or changing the setting would show nothing.
  const lastRows = Array.from({ length: 81 }, (_, row) => row.toString(3).padStart(4, "0"));
  const board = ["a98623451120", "876543210110", "976543211000", "a97654683421", "a98765432341"]
    .flatMap((rows) => lastRows.map((last) => rows + last))
    .find((code) => engine.hint(code).best !== engine.hint(code, { effort: "fast" }).best);
  await player.open(`?board=${board}`);
  await player.expectEngine("ready");
  await showRatings(player);
  for (const effort of ["normal", "fast"]) {
    await player.button("Settings").click();
    await page.getByLabel("Thinking").selectOption(effort);
    await player.press("Escape");
    const { best } = engine.hint(board, { effort });
    await expect(bestRow(page, "overlay")).toContainText(best, { ignoreCase: true });
    await expectHint(player, hintText(best));
    await player.press(best, "u");
    await expectHint(player, hintText(best));
  }
});

test("a page without hints or the coach fetches no engine", async ({ player, page }) => {
  const files = watchEngineFiles(page);
  await player.open(`?hide=hint,coach&board=${late}`);
  await player.expectEngine("ready");
  await player.playRounds(4);
  await page.waitForLoadState("networkidle");
  expect(files).toEqual([]);
});

test("a browser without SIMD is told so, and the engine is not tried again @long", async ({ site }) => {
  test.skip(process.arch !== "x64", "V8 drops WebAssembly SIMD only with SSE4.1");
  const browser = await chromium.launch(chromiumOptions("--js-flags=--no-enable-sse4-1"));
  try {
    const page = await browser.newPage();
    let workers = 0;
    page.on("worker", () => workers++);
    await page.clock.install();
    const player = await new Player(page, site).open();
    await player.expectEngine("failed");
    await expectHint(player, /^Hint: \w+ \(a quick hint: this browser is too old for the engine\)$/);
    await showRatings(player);
    await expect(page.locator("#overlay-caption")).toContainText("needs WebAssembly SIMD");
    await page.clock.runFor(120_000);
    expect(workers, "the painter's and the engine's").toBe(2);
  } finally {
    await browser.close();
  }
});
