import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { lose, paste } from "./coach-support.mjs";
import { expect, Player, test } from "./support.mjs";

const report = (page) => page.locator("#restore-report");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const gamesIn = async (page) => JSON.parse((await stored(page))["twenty48:stats"]).games.length;

async function playAndOpen(player, seed) {
  await player.open(`?seed=${seed}`);
  await lose(player);
  await player.press("Escape");
  await player.chooseFromMore("Back up and restore");
  await expect(player.page.locator("#backup")).toBeVisible();
}

async function restore(player, text) {
  await player.page.locator("#restore-text").fill(text);
  await player.dialogButton("Restore").click();
}

test("a backup moves the best score and the progress to another device, as text or as a file, and lowers nothing", async ({
  player,
  page,
  browser,
  site,
}) => {
  await page.addInitScript(() => localStorage.setItem("twenty48:practice", '{"done":["abc"]}'));
  await playAndOpen(player, 1);
  const text = await page.locator("#backup-text").inputValue();
  const content = JSON.parse(inflateSync(Buffer.from(text.split(".")[1], "base64")));
  expect(Object.keys(content)).toEqual(["best", "pieces"]);
  expect(JSON.stringify(content)).not.toContain(await player.board());
  const download = page.waitForEvent("download");
  await player.dialogButton("Save as a file").click();
  const file = readFileSync(await (await download).path(), "utf8");

  const other = new Player(await (await browser.newContext({ serviceWorkers: "block" })).newPage(), site);
  await playAndOpen(other, 2);
  const best = Math.max(await player.figure("best"), await other.figure("best"));
  await restore(other, `From my phone:\n> ${text.replace(/.{30}/g, "$&\u200b\n> ")}\nBye`);
  await expect(report(other.page)).toHaveText(`Restored. Your best score is ${best.toLocaleString("en")}.`);
  expect(await gamesIn(other.page)).toBe(2);
  const once = await stored(other.page);
  expect(once["twenty48:practice"]).toBe('{"done":["abc"]}');

  await restore(other, "hello");
  await other.page
    .locator("#restore-file")
    .setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${file}`, "utf16le") });
  await expect(report(other.page)).toContainText("Restored.");
  expect(await stored(other.page)).toEqual(once);
  await other.page.context().close();
});

test("what is no sound backup is refused with its cause, and changes nothing", async ({ player, page }) => {
  await playAndOpen(player, 1);
  const [text, before] = [await page.locator("#backup-text").inputValue(), await stored(page)];
  const refusals = [
    ["", /holds no backup/],
    [text.slice(0, -12), /cut short or altered/],
    [text.replace("backup1", "backup2"), /newer version/],
    [`${text}\n${text.slice(0, -12)}`, /more than one/],
  ];
  for (const [given, cause] of refusals) {
    await restore(player, given);
    await expect(report(page)).toHaveText(cause);
  }
  await paste(page, text);
  await expect(page.locator("#solve")).toHaveCount(0);
  expect(await stored(page)).toEqual(before);
});
