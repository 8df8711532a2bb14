import { readLanguages } from "../../scripts/lib/languages.ts";
import { byCode } from "../../scripts/lib/words.ts";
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
