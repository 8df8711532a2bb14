// No slip of the hand loses a game or its result.
import { clickInto, openFramed, test } from "./hosts.mjs";
import { expect } from "./support.mjs";

const lastMove = "?seed=1&board=0345678934566789";
const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };

/** The first moment of a dialog then lasts until `page.clock.runFor`, however busy the machine. */
async function openWithClockStopped(player, suffix) {
  await player.page.clock.install();
  await player.open(suffix);
  await player.page.clock.pauseAt(Date.now() + 60_000);
}

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function expectResult(player) {
  await player.expectState("over");
  await expect(player.dialog).toContainText("No More Moves");
}

async function openLongGame(player) {
  await player.open();
  await player.playRounds(72);
  return player.board();
}

test.describe("a dialog's first moment", () => {
  test.use(phone);

  test("the result takes no input until it has been seen, however late it comes", async ({ player, page }) => {
    await openWithClockStopped(player, lastMove);
    await page.addStyleTag({ content: "#result[open] { animation-delay: 1000s !important }" });
    await player.press("left");
    const again = await middleOf(player.button("Play again"));
    const stray = async () => {
      await page.touchscreen.tap(...again);
      await page.mouse.click(...again);
      await player.press("Enter", "Space", "Escape");
      await player.button("Play again").dispatchEvent("click");
      await expectResult(player);
    };
    await page.clock.runFor(10_000);
    await stray();
    await player.dialog.evaluate((dialog) => dialog.getAnimations().forEach((animation) => animation.finish()));
    await page.clock.runFor(300);
    await stray();
    await page.clock.runFor(200);
    await page.touchscreen.tap(...(await middleOf(player.button("Play again"))));
    await player.expectState("playing");
  });

  test("taps that go on from the last move, and a finger that lingers, press nothing", async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openWithClockStopped(player, lastMove);
    await player.swipe("left");
    const [x, y] = await middleOf(player.button("Play again"));
    for (let tap = 0; tap < 6; tap++) {
      await page.clock.runFor(250);
      await page.touchscreen.tap(x, y);
    }
    await player.cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await page.clock.runFor(500);
    await player.touch("touchEnd");
    await expectResult(player);
    await player.press("Enter");
    await player.expectState("playing");
  });

  test("a second tap or Enter neither answers nor dismisses the question", async ({ player, page }) => {
    await openWithClockStopped(player, "?seed=1");
    await player.playRounds(72);
    const board = await player.board();
    await player.button("New game").press("Enter");
    await player.press("Enter");
    await page.touchscreen.tap(...(await middleOf(player.button("Start over"))));
    await expect(player.dialog).toContainText("Leave this game?");
    await player.press("Escape");
    await player.expectState("playing");
    expect(await player.board()).toBe(board);
  });
});

test("a double click that closes a dialog does not press what lay beneath", async ({ player, page }) => {
  await player.open("?seed=1&board=aa00000000000000");
  const [x, y] = await middleOf(player.button("New game"));
  await player.press("left");
  await player.dialogReady();
  await page.addStyleTag({
    content: `#result-continue { position: fixed; left: ${x - 22}px; top: ${y - 22}px; z-index: 2 }`,
  });
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const click = async (secondsLater) => {
    const event = { x, y, button: "left", clickCount: 1, timestamp: start + secondsLater };
    for (const type of ["mousePressed", "mouseReleased"])
      await cdp.send("Input.dispatchMouseEvent", { type, ...event });
  };
  await click(0);
  await click(0.2);
  await player.expectState("playing");
  await player.press("Space");
  expect(await player.figure("score")).toBe(2048);
  await click(1);
  expect(await player.figure("score")).toBe(0);
});

test("Enter on a Move button, held or pressed again at any time, leaves the result", async ({ player, page }) => {
  await player.open(lastMove);
  await player.button("Move left").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await player.dialogReady();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await player.press("Enter", "Space");
  await expectResult(player);
  await player.press("Tab", "Tab", "Tab", "Enter");
  await player.expectState("playing");
  await expect(player.button("Move left")).toBeFocused();
});

test("a key that is held through the last move presses nothing", async ({ player, page }) => {
  for (const key of ["Enter", "Space"]) {
    await player.open(lastMove);
    await page.keyboard.down(key);
    await player.press("left");
    await player.dialogReady();
    await expect(player.button("Play again")).toBeFocused();
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expectResult(player);
  }
});

test("after a click keys go to the board, and a keyboard user keeps the focus @long", async ({ player, page }) => {
  const expectSpaceToDoNothing = async () => {
    await player.playRounds(4);
    const board = await player.board();
    await player.press("Space", "Enter");
    expect(await player.board()).toBe(board);
    await expect(player.dialog).toHaveCount(0);
    await expect(page.locator("#play")).toBeFocused();
  };
  await openLongGame(player);
  for (const dismiss of [() => player.button("Cancel").click(), () => player.press("Escape")]) {
    await player.button("New game").click();
    await dismiss();
    await expectSpaceToDoNothing();
  }
  await player.open();
  await player.button("New game").click();
  await expect(page.locator("#play")).toBeFocused();
  await expectSpaceToDoNothing();

  await player.button("New game").press("Enter");
  await player.playRounds(4);
  await expect(player.button("New game")).toBeFocused();
});

test("the browser asks before a long game is left, and not otherwise @long", async ({ player, page }) => {
  const questions = [];
  page.on("dialog", (question) => questions.push(question.type()) && question.dismiss());
  await player.open();
  await player.playRounds(8);
  const board = await openLongGame(player);
  expect(questions).toEqual([]);
  await page.evaluate(() => location.reload());
  await page.evaluate(() => history.back());
  await expect.poll(() => questions).toEqual(["beforeunload", "beforeunload"]);
  expect(await player.board()).toBe(board);

  await player.button("New game").click();
  await player.button("Start over").click();
  await page.reload();
  expect(questions).toHaveLength(2);
});

test.describe("Back", () => {
  const back = (page) => page.evaluate(() => void setTimeout(() => history.back()));
  const expectEntriesBehind = (page, count) =>
    expect.poll(() => page.evaluate(() => window.navigation.currentEntry.index)).toBe(count);

  test("closes one dialog at a time, and the history does not grow", async ({ player, page }) => {
    await player.open(lastMove);
    const address = page.url();
    await player.press("left");
    await player.button("Share").click();
    await back(page);
    await expect(player.dialog).toHaveCount(1);
    await expectResult(player);
    await back(page);
    await expect(player.dialog).toHaveCount(0);
    await player.expectState("over");

    await player.button("Settings").focus();
    for (let round = 0; round < 5; round++) await player.press("Enter", "Escape");
    await expectEntriesBehind(page, 0);
    await player.press("Enter");
    await expectEntriesBehind(page, 1);
    await page.reload();
    await expectEntriesBehind(page, 0);
    expect(page.url()).toBe(address);
    await back(page);
    await expect(page).toHaveURL("about:blank");
  });

  test("closes a linked replay for good, whether the link was loaded or followed", async ({ player, page }) => {
    await player.open(lastMove);
    await player.press("left");
    await player.button("Share").click();
    const link = await page.locator("#share-text").inputValue();
    const expectPlaybackUntilBack = async () => {
      await expect(player.dialog).toHaveId("playback");
      await back(page);
      await player.expectState("playing");
      await expect(player.dialog).toHaveCount(0);
    };
    await page.goto(link);
    await expectPlaybackUntilBack();

    await player.open("");
    await player.button("Settings").click();
    await page.evaluate((address) => location.assign(address), link);
    await expectPlaybackUntilBack();
  });
});

test("in a frame, the host's history, links and scrolling are left alone", async ({ page, hosts }) => {
  const questions = [];
  page.on("dialog", (question) => questions.push(question.type()) && question.accept());
  const game = await openFramed(page, hosts.publishFrame("seed=1", ""));
  await clickInto(game);
  const length = await page.evaluate(() => history.length);
  for (let press = 0; press < 72; press++)
    await page.keyboard.press(["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"][press % 4]);
  await game.getByRole("button", { name: "New game" }).click();
  await game.getByRole("button", { name: "Cancel" }).click();
  expect(await page.evaluate(() => history.length)).toBe(length);

  await game.locator("html").evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event)));
  await page.keyboard.press("Space");
  expect(await game.locator("html").evaluate(() => window.lastKey.defaultPrevented)).toBe(true);
  await page.reload();
  expect(questions).toEqual([]);
});

test.describe("a pull", () => {
  test.use({ ...phone, viewport: { width: 360, height: 640 } });

  /** iOS Safari refreshes unless the page refuses a drag's first `touchmove`, or something else scrolls. */
  async function isRefused(player, [x, y], distance) {
    await player.page.evaluate(() => {
      window.firstMove = new Promise((heard) => addEventListener("touchmove", heard, { once: true }));
    });
    const centre = await player.centre();
    await player.trace([0, 1, 2, 3, 3, 3, 3].map((step) => [x - centre.x, y - centre.y + (step * distance) / 3]));
    return player.page.evaluate(async () => (await window.firstMove).defaultPrevented);
  }

  test("is refused everywhere, while a long dialog still scrolls both ways @long", async ({ player, page }) => {
    await player.open();
    for (const place of [page.locator("h1"), page.locator("#play"), page.locator("#notice"), player.button("Hint")])
      expect(await isRefused(player, await middleOf(place), 60), String(place)).toBe(true);

    await player.button("New game").click();
    await player.button("How to play").click();
    await player.dialogReady();
    const scrolled = () => player.dialog.evaluate((dialog) => dialog.scrollTop);
    expect(await isRefused(player, [180, 300], 90), "at its top").toBe(true);
    expect(await isRefused(player, [180, 400], -150)).toBe(false);
    await expect.poll(scrolled).toBeGreaterThan(50);
    const before = await scrolled();
    expect(await isRefused(player, [180, 300], 60)).toBe(false);
    await expect.poll(scrolled).toBeLessThan(before);
    expect(await isRefused(player, [2, 300], 60), "beside it").toBe(true);

    await player.open(lastMove);
    await player.press("left");
    expect(await isRefused(player, await middleOf(page.locator("#result-title")), 60), "a short dialog").toBe(true);
  });
});
