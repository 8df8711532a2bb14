// Later parts of the site that come damaged, late, or not at all.
import { readFileSync } from "node:fs";
import { tellingBoard } from "./hosts.mjs";
import { expect, hintText, test } from "./support.mjs";

/** Gives a part's first requests to `answer`, with the file's text. Returns the list of all its requests. */
async function spoil(page, part, answer, times = 1) {
  const asked = [];
  await page.route(new RegExp(`/${part}\\.`), (route) => {
    const { pathname } = new URL(route.request().url());
    if (asked.push(route.request().url()) > times) return route.continue();
    const body = answer(readFileSync(`dist${pathname}`, "utf8"));
    return body && route.fulfill({ contentType: "text/javascript", body });
  });
  return asked;
}

/** One letter, in the middle of the longest word. */
function changeLetter(text) {
  const longest = [...text.matchAll(/[a-z\d+/]{12,}/gi)].sort((one, other) => other[0].length - one[0].length)[0];
  const place = longest.index + (longest[0].length >> 1);
  return text.slice(0, place) + (text[place] === "A" ? "B" : "A") + text.slice(place + 1);
}

test("every part that comes damaged is fetched again, from a new address @long", async ({ player, page }) => {
  const { board, best } = tellingBoard();
  const parts = ["game", "engine", "weights-early", "coach", "practice", "more", "words-de"];
  const requests = await Promise.all(parts.map((part) => spoil(page, part, changeLetter)));
  await player.open(`?board=${board}`);
  await player.expectEngine("ready");
  await player.press("h");
  await expect(player.status).toHaveText(hintText(best));
  await player.chooseFromMore("Close");
  await player.chooseFromCoach(/^Practice/);
  await player.dialogButton("Close").click();
  await player.button("Settings").click();
  await page.locator("#language").selectOption("de");
  await expect(player.html).toHaveAttribute("lang", "de");
  expect(requests.map((asked) => new Set(asked).size)).toEqual(parts.map(() => 2));
});

test("a download that stalls is asked for again", async ({ player, page }) => {
  await page.clock.install();
  const asked = await spoil(page, "weights-early", () => undefined);
  await page.goto(player.site, { waitUntil: "commit" });
  await expect.poll(() => asked.length).toBe(1);
  await page.clock.fastForward(6000);
  await player.expectEngine("ready");
});

test("a host that rewrites every script still has a game", async ({ player, page }) => {
  await spoil(page, "game", (text) => text.replace("function(", "function ("), Infinity);
  await player.open();
  await player.expectState("playing");
});

test("once the site has another release, the page says so and blames no connection", async ({ player, page }) => {
  await player.open();
  await player.expectEngine("ready");
  await page.route(/\/coach\./, (route) => route.abort());
  await player.button("Coach").click();
  await expect(page.locator("#problem")).toContainText("Check your connection");
  await spoil(page, "release", (text) => text.replaceAll(/\.\w{10}\./g, ".0123456789."));
  await player.button("Coach").click();
  await expect(page.locator("#problem")).toContainText("The site has been updated");
});
