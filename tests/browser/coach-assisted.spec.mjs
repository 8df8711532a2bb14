// Any advice that is shown while a game is alive marks it, by whatever route.
import { readFileSync } from "node:fs";
import { command, drop, lose, paste, sharedLink } from "./coach-support.mjs";
import { expect, test } from "./support.mjs";

test.use({ reducedMotion: "reduce" });

const record = readFileSync("tests/fixtures/records/plain.txt", "utf8").trim();
const expectRatings = (page, name) => expect(page.locator(`#${name}-ratings`)).toContainText(/\d%/);

/** As the game's record declares it. */
async function isAssisted(player) {
  await player.playRounds(2);
  return command(["verify", "-"], await sharedLink(player)).assisted;
}

const routes = {
  "Solve a position": ["solve", (player) => player.chooseFromCoach("Solve a position")],
  "Review this game": ["review", (player) => player.chooseFromCoach("Review this game")],
  "a pasted link to the board in play": [
    "solve",
    async (player) => paste(player.page, `${player.site}?board=${await player.board()}`),
  ],
  "a dropped board": ["solve", async (player) => drop(player.page, await player.board())],
  "a pasted replay": ["review", (player) => paste(player.page, record)],
  "the review of a replay in the address": [
    "review",
    async (player) => {
      await player.page.goto(`${player.page.url()}#replay=${record}`);
      await player.dialogButton("Review").click();
    },
  ],
};

for (const [route, [tool, take]] of Object.entries(routes)) {
  test(`${route} marks the game`, async ({ player, page }) => {
    await player.open();
    await player.playRounds(4);
    await take(player);
    await expectRatings(page, tool);
    await player.press("Escape");
    expect(await isAssisted(player)).toBe(true);
  });
}

test("a refused paste marks nothing, and live ratings mark every game that they are on for @long", async ({
  player,
  page,
}) => {
  await player.open();
  await paste(page, "no board here");
  await expect(page.locator("#solve-problem")).toContainText("Could not read that");
  await player.press("Escape");
  expect(await isAssisted(player)).toBe(false);

  await player.button("Coach").click();
  await page.getByLabel("Rate my moves").click();
  await expectRatings(page, "overlay");
  await player.button("New game").click();
  await player.button("Hide the ratings").click();
  await player.playRounds(4);
  expect(await isAssisted(player)).toBe(true);

  await player.button("New game").click();
  await player.playRounds(4);
  expect(await isAssisted(player)).toBe(false);
});

test("a finished game's review marks the next game only when it is reopened @long", async ({ player, page }) => {
  await player.open("?seed=1&board=0345456756786789");
  await lose(player);
  await player.button("Review").click();
  await expectRatings(page, "review");
  await player.press("Escape");
  await player.button("Share").click();
  expect(command(["verify", "-"], await page.locator("#share-text").inputValue()).assisted).toBe(false);
  await player.press("Escape");

  await player.press("Escape");
  await player.button("New game").click();
  await player.playRounds(4);
  expect(await isAssisted(player)).toBe(false);
  await player.chooseFromCoach("Back to the last review");
  await player.press("Escape");
  expect(await isAssisted(player)).toBe(true);
});
