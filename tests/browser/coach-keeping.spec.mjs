// The coach loses nothing: not a finished game, a review, the focus, or a message that comes twice.
import { lose, paste, sharedLink } from "./coach-support.mjs";
import { expect, test } from "./support.mjs";

test.use({ hasTouch: true, reducedMotion: "reduce", viewport: { width: 360, height: 740 } });

const wholeGame = { timeout: 60_000 };

async function loseAndShare(player) {
  await player.open();
  await lose(player);
  await player.button("Share").tap();
  const link = await player.page.locator("#share-text").inputValue();
  await player.press("Escape");
  return link;
}

async function expectReviewed(page) {
  await expect(page.locator("#review-accuracy")).toContainText("Accuracy", wholeGame);
  await expect(page.getByRole("progressbar")).toBeHidden(wholeGame);
}

async function activate(player, name) {
  await player.dialogReady();
  await player.page.getByRole("button", { name }).press("Enter");
}

/** Returns a way to read how often the region's text has changed, which is when a screen reader speaks it. */
async function countAnnouncements(region) {
  await region.evaluate((element) => {
    element.announcements = 0;
    let last = element.textContent;
    new MutationObserver(() => {
      if (element.textContent && element.textContent !== last) element.announcements++;
      last = element.textContent;
    }).observe(element, { childList: true });
  });
  return () => region.evaluate((element) => element.announcements);
}

test("Autoplay waits for Play, and the game that it replaces can still be shared @long", async ({ player, page }) => {
  const link = await loseAndShare(player);
  const board = await player.board();
  await player.press("Escape");
  await player.chooseFromCoach("Autoplay");
  await expect(player.button("Play")).toBeFocused();
  await player.expectState("over");
  expect(await player.board()).toBe(board);

  await page.getByLabel("Who plays").selectOption("quick");
  await page.getByLabel("Speed").selectOption("Full speed");
  await player.button("Play").tap();
  await expect(player.dialog).toContainText("does not count", wholeGame);
  await player.button("Play again").tap();
  expect(await sharedLink(player, "Share your last game")).toBe(link);
  expect(await sharedLink(player, "Share the last autoplay game")).not.toBe(link);
});

test("a game that ended before the coach had loaded can be reviewed", async ({ player, page }) => {
  await loseAndShare(player);
  const tiles = await page.locator("#board td").allTextContents();
  await player.button("Play again").tap();
  await player.chooseFromCoach("Review your last game");
  await page.getByRole("slider").press("End");
  await expect(page.locator("#review-board td")).toHaveText(tiles);
});

test("the real game's review outlasts that of a retry @long", async ({ player, page }) => {
  await loseAndShare(player);
  await player.button("Review").tap();
  await expectReviewed(page);
  await page.getByRole("slider").press("End");
  await player.press("left", "left", "left");
  const review = await page.locator("#review").ariaSnapshot();

  await player.button("Play from here").tap();
  await lose(player);
  await player.button("Review").tap();
  await expectReviewed(page);
  expect(await page.locator("#review").ariaSnapshot()).not.toBe(review);
  await player.press("Escape", "Escape");

  // From here on the engine hears nothing, so the ratings must be the kept ones.
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  for (const choice of ["Back to an earlier review", "Review your last game"]) {
    await player.chooseFromCoach(choice);
    expect(await page.locator("#review").ariaSnapshot()).toBe(review);
    await player.press("Escape");
  }
});

test("on a desktop, autoplay's buttons are in view beside the live ratings", async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await player.open();
  await player.chooseFromCoach(/^Autoplay/);
  await player.button("Coach").click();
  await page.getByLabel("Rate my moves").click();
  for (const name of ["Hide the ratings", "Take over"])
    await expect(player.button(name)).toBeInViewport({ ratio: 0.5 });
});

test("the focus always has somewhere to go @long", async ({ player, page }) => {
  await loseAndShare(player);
  await player.button("Play again").tap();
  await player.playRounds(4);
  const otherGame = await sharedLink(player);

  await activate(player, /^Coach$/);
  await player.dialogReady();
  await page.getByLabel("Rate my moves").press("Space");
  await expect(player.button("Coach")).toBeFocused();
  await activate(player, "Hide the ratings");
  await expect(page.locator("#play")).toBeFocused();

  await activate(player, /^Coach$/);
  await activate(player, /^Autoplay/);
  await activate(player, "Take over");
  await expect(page.locator("#play")).toBeFocused();

  await activate(player, /^Coach$/);
  await activate(player, /^Solve/);
  await activate(player, "Copy link");
  await page.getByLabel("Link to this position").focus();
  await paste(page, "1200000000000000");
  await expect(player.button("Copy link")).toBeFocused();
  await player.press("Escape");
  await expect(player.button("Coach")).toBeFocused();

  await activate(player, /^Coach$/);
  await activate(player, "Review your last game");
  await expectReviewed(page);
  await page.locator("#review-faults button").first().focus();
  await paste(page, otherGame);
  await expect(page.getByRole("slider")).toBeFocused();
  await paste(page, "1200000000000000");
  await expect(page.locator("#solve :focus")).toHaveCount(1);
  await player.press("Escape");
  await expect(player.button("Coach")).toBeFocused();
});

test("the same message twice is announced twice @long", async ({ player, page }) => {
  await loseAndShare(player);
  await player.button("Play again").tap();
  const twice = async (region, act) => {
    const count = await countAnnouncements(page.locator(region));
    for (const expected of [1, 2]) {
      await act();
      await expect.poll(count, { message: region }).toBe(expected);
    }
  };

  await player.chooseFromCoach("Solve a position");
  await twice("#solve-problem", () => paste(page, "nonsense"));
  await twice("#solve-remark", () => paste(page, "2 4 0 0\n0 6 0 0\n0 0 0 0\n0 0 0 0"));
  await twice("#solve-report", () => activate(player, "Copy link"));
  await twice("#editor-report", () => activate(player, "Clear"));
  await player.button("8").press("Enter");
  await expect(page.locator("#editor-report")).toHaveText("Row 1, column 1: 8. Next: Row 1, column 2.");
  await player.press("Escape");

  await player.chooseFromCoach("Review your last game");
  await expectReviewed(page);
  await twice("#review-story", () => page.locator("#review-faults button").first().press("Enter"));
});
