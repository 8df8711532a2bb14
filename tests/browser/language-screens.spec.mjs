import { readLanguages } from "../../scripts/lib/languages.ts";
import { byCode } from "../../scripts/lib/words.ts";
import { lose } from "./coach-support.mjs";
import { tourScreens } from "./screens.mjs";
import { expect, test } from "./support.mjs";
import { latinWords, textThatDoesNotFit } from "./text-faults.mjs";

test.use({ viewport: { width: 320, height: 568 } });

for (const [tag, table] of Object.entries(readLanguages())) {
  test(`in ${tag}, every screen fits a small phone and has only that language's words @long`, async ({
    player,
    page,
  }) => {
    const wordings = Object.values(byCode(table)).flatMap((text) => (text.other ? Object.values(text) : text));
    const dates = new Intl.DateTimeFormat(tag, { dateStyle: "medium" });
    const months = Array.from({ length: 12 }, (_, month) => dates.format(new Date(2000, month, 15)));
    // Any word but the file's and the calendar's came from elsewhere. The address's own names are never translated.
    const own = [...wordings, ...months, "seed"].join(" ").replace(/{\w+}/g, " ");
    const known = new Set([own.toLowerCase(), own.toLocaleLowerCase(tag)].join().match(/[a-z]+/g));
    await tourScreens(player, tag, async (screen) => {
      const strange = (await page.evaluate(latinWords)).filter((word) => !known.has(word));
      expect.soft([...strange, ...(await page.evaluate(textThatDoesNotFit))], screen).toEqual([]);
    });
  });
}

test("on a phone on its side, a hint and all four ratings are in sight", async ({ player, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await player.open("?board=aa65234712350123");
  await player.button("Coach").click();
  await page.locator("#overlay-switch").check();
  await expect(page.locator("#overlay-ratings")).toContainText("Best (exact).", { timeout: 60_000 });
  await player.button("Hint").click();
  await expect(page.locator("#notice")).toContainText("Hint: left.");
  await expect(page.locator("#notice")).not.toHaveCSS("font-size", "0px");
  await expect(page.locator("#overlay li").last()).toBeInViewport({ ratio: 0.95 });
  expect(await page.evaluate(textThatDoesNotFit)).toEqual([]);
});

test("in every language New game is one line, the result's buttons one row, and Settings' lists one width @long", async ({
  player,
  page,
}) => {
  const kinds = (selector, side) =>
    page
      .locator(selector)
      .evaluateAll(
        (all, name) => new Set(all.map((each) => Math.round(each.getBoundingClientRect()[name]))).size,
        side,
      );
  for (const tag of Object.keys(readLanguages())) {
    await player.open(`?seed=1&lang=${tag}`);
    await expect(page.locator(`html[lang="${tag}"]:not(.wordless)`)).toBeAttached();
    for (const [width, height] of [
      [568, 320],
      [1280, 720],
      [390, 844],
      [360, 740],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      const lines = await page
        .locator('[data-action="new-game"] span')
        .evaluate((label) => label.offsetHeight / parseFloat(getComputedStyle(label).lineHeight));
      expect.soft(lines, `${tag} at ${width}`).toBeLessThan(1.5);
    }
    await page.locator('[data-dialog="settings"]').click();
    expect.soft(await kinds("#settings select", "width"), tag).toBe(1);
    await player.press("Escape");
    await lose(player);
    expect.soft(await kinds("#result .actions button:visible", "top"), tag).toBe(1);
  }
});

test("on a phone on its side, Solve shows its board, keypad, ratings and buttons at once", async ({ player, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await player.open("?board=2301125247311462");
  await player.chooseFromCoach("Solve a position");
  await expect(page.locator("#solve-ratings")).toContainText("Best", { timeout: 60_000 });
  for (const part of ["editor-picture", "editor-keypad", "solve-ratings", "solve-play"])
    await expect(page.locator(`#${part}`)).toBeInViewport({ ratio: 0.95 });
});

test("with text at 200%, a challenge's result opens with who won and the score in view", async ({ player, page }) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await player.open("?seed=1&beat=12000");
  await expect(page.locator("#challenge")).toBeVisible();
  await lose(player);
  await expect(page.locator("#result-standing")).toContainText("Your friend wins");
  expect(await page.locator("#result").evaluate((result) => result.scrollTop)).toBe(0);
  for (const part of ["title", "score", "standing"])
    await expect(page.locator(`#result-${part}`)).toBeInViewport({ ratio: 1 });
});

test("a language that changes elsewhere rewords every open menu", async ({ player, page }) => {
  await player.open("?seed=1");
  await player.playRounds(8);
  const choose = (tag) => page.locator("#language").selectOption(tag, { force: true });
  const menus = [
    () => player.chooseFromMore("Share this game"),
    () => player.chooseFromMore("Statistics"),
    () => player.button("Coach").click(),
    () => player.chooseFromCoach("Practice"),
  ];
  for (const [index, open] of menus.entries()) {
    await open();
    await expect(page.locator(["#share", "#stats", "#coach", "#practice"][index])).toBeVisible();
    await choose("ru");
    await expect
      .poll(() => player.dialog.allInnerTexts().then((texts) => texts.join().match(/[a-z]{3,}/gi)))
      .toBeNull();
    await choose("en");
    await player.dialogReady();
    await player.press("Escape", "Escape");
  }
});
