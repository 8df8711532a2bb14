import { AxeBuilder } from "@axe-core/playwright";
import { startServer } from "../node/support/command.mjs";
import { play } from "./coach-support.mjs";
import { boardIn, clickInto, nearlyOver, openFramed, untilPlaying, watchErrors } from "./hosts.mjs";
import { expect, keys, Player, test as base } from "./support.mjs";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async portal({}, use) {
    let stop;
    await use(await startServer({ after: (end) => (stop = end) }, [process.execPath, "examples/portal/start.ts"]));
    stop();
  },
});
test.use({ viewport: { width: 1100, height: 760 } });

test("a finished game ranks, the next is ranked too, and the best survives a reload @long", async ({
  page,
  portal,
}) => {
  const errors = watchErrors(page);
  const game = await openFramed(page, portal);
  await expect(page.locator("#standing")).toContainText("Ranked game");
  await page.getByLabel("Name").fill("<b>Ada</b>");
  await clickInto(game);
  while ((await game.locator("html").getAttribute("data-state")) !== "over") {
    for (let key = 0; key < 24; key++) await page.keyboard.press(Object.values(keys)[key % 4]);
  }
  const score = await game.locator("#score").textContent();
  await expect(page.locator("#scores td")).toHaveText(["1", "<b>Ada</b>", /\d+/, score]);
  expect((await new AxeBuilder({ page }).exclude("#game").analyze()).violations).toEqual([]);

  await game.getByRole("button", { name: "Play again" }).click();
  await expect(page.locator("#standing")).toContainText("Ranked game: 0 points");
  await page.reload();
  await expect(game.locator("#best")).toHaveText(score);
  expect(errors).toEqual([]);
});

test("a break pauses the game and gives it back, and a practice game never ranks", async ({ page, portal }) => {
  const game = await openFramed(page, `${portal}?board=${nearlyOver}`);
  await page.getByRole("button", { name: "Take a break" }).click();
  await expect(game.locator("html")).toHaveAttribute("data-state", "paused");
  await expect(page.getByRole("dialog")).toContainText("Your 0 points are safe");
  await page.getByRole("button", { name: "Back to the game" }).click();
  await untilPlaying(game);
  await expect(game.locator("#notice")).not.toContainText("keyboard");
  expect(await boardIn(game)).toBe(nearlyOver);
  await expect(page.locator("#standing")).toContainText("Unranked");

  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#news")).toHaveText("Not ranked: a practice game never ranks.");
  await expect(page.locator("#scores tr")).toHaveCount(0);
});

test("New ranked game asks before it takes a game that waits behind a drill", async ({ page, portal }) => {
  const player = new Player(page, portal, await openFramed(page, `${portal}?seed=1`));
  await clickInto(player.frame);
  await play(player, 70);
  const board = await player.board();
  await player.chooseFromCoach(/^Practice/);
  await player.dialog.getByRole("button", { name: /^The corner, level 1/ }).click();
  await expect(page.locator("#standing")).toContainText(": 0 points");
  const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
  await page.getByRole("button", { name: "New ranked game" }).click();
  await asked;
  await player.button("Back to my game").click();
  expect(await player.board()).toBe(board);
});

test("on a phone the whole game is in view", async ({ page, portal }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openFramed(page, portal);
  await expect(page.locator("#game")).toBeInViewport({ ratio: 1 });
});
