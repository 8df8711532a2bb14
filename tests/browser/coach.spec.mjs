import { readFileSync } from "node:fs";
import { decode, encode, undo } from "../../examples/records.ts";
import { command, drop, lose, paste, sharedLink } from "./coach-support.mjs";
import { expect, test } from "./support.mjs";

test.use({ hasTouch: true, reducedMotion: "reduce", viewport: { width: 360, height: 740 } });

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const typed = (page) =>
  page.locator("#editor-cells input").evaluateAll((cells) => cells.map((cell) => cell.value).join());

async function autoplayToTheEnd(player, name) {
  await player.chooseFromCoach("Autoplay");
  await player.page.getByLabel("Who plays").selectOption(name);
  await player.page.getByLabel("Speed").selectOption("Full speed");
  await player.button("Play").click();
  await player.expectState("over");
}

test("the coach loads only on demand, and a failed download can be tried again", async ({ player, page }) => {
  const asked = [];
  await page.route("**/coach.*", (route) => (asked.push(route.request().url()), route.abort()));
  await player.open();
  await player.expectEngine("ready");
  expect(asked).toEqual([]);
  await player.button("Coach").click();
  await expect(page.locator("#problem")).toContainText("could not load");
  await page.unrouteAll();
  await player.button("Coach").click();
  await expect(player.dialog).toContainText("Rate my moves");
});

test("the overlay rates all four directions as the player goes @canvas", async ({ player, page }) => {
  await player.open("?seed=1&board=2301125247311462");
  await player.button("Coach").tap();
  await page.getByLabel("Rate my moves").tap();
  const rows = page.locator("#overlay li");
  await expect(rows).toHaveText([
    /^Up .*% Blunder\. 90% risk that the new tile ends the game$/,
    /^Right [\d.]+% /,
    /^Down +Nothing moves this way$/,
    /^Left [\d.]+% /,
  ]);
  await expect(page.locator("#overlay-caption")).toContainText("A beginner's chance of 512");
  const bars = await page.locator("#overlay canvas").boundingBox();
  const best = await rows.filter({ hasText: "Best." }).boundingBox();
  const middle = (best.y + best.height / 2 - bars.y) / bars.height;
  await expect.poll(async () => (await player.pixels("#overlay canvas")).at(0.42, middle)).toBe("#0e7d4f");

  await player.swipe("right");
  await expect(rows.first()).not.toContainText("90% risk");
  await player.button("Hide the ratings").tap();
  await expect(rows.first()).toBeHidden();
});

test("play, lose, review, and retry a fault", async ({ player, page }) => {
  await player.open();
  await lose(player);
  await player.button("Share").tap();
  const expected = command(["review", "-"], await page.locator("#share-text").inputValue());
  await player.press("Escape");

  await player.button("Review").tap();
  await expect(page.locator("#review-story")).toContainText(new RegExp(`^Move ${expected.turningPoint}: .*Better was`));
  await expect(page.locator("#review-accuracy")).toHaveText(`Accuracy ${Math.floor(expected.accuracy)}%`);
  await page.locator("#review-fold-title").tap();
  await expect(page.locator(".faults li")).toHaveText(
    expected.mistakes
      .toSorted((first, second) => (first.grade === "inaccuracy") - (second.grade === "inaccuracy"))
      .map(({ move, grade, played, best }) => new RegExp(`^Move ${move}, ${grade}: ${played}\\. Better: ${best}\\.`)),
  );

  const slider = page.getByRole("slider");
  await slider.tap();
  const middle = Number(await slider.inputValue());
  expect(Math.abs(middle / Number(await slider.getAttribute("max")) - 0.5)).toBeLessThan(0.03);
  await player.button("Next move").tap();
  await player.press("right", "right", "left");
  await expect(page.locator("#review-story")).toContainText(`Move ${middle + 3}:`);
  await slider.press("Home");
  await player.button("Next fault").tap();
  await expect(page.locator("#review-story")).toContainText(`Move ${expected.mistakes[0].move}:`);

  const position = await page.locator("#review-board td").allTextContents();
  await player.button("Play from here").tap();
  await player.expectState("playing");
  await expect(page.locator("#board td")).toHaveText(position);
  await expect(page.locator("#notice")).toContainText("Practice");
  await player.chooseFromCoach("Back to the last review");
  await expect(page.locator("#review-board td")).toHaveText(position);
});

test("a review shows progress, and can be cancelled and resumed @long", async ({ player, page }) => {
  await page.addInitScript(() => {
    // Only the first ten questions get through, until the test says otherwise.
    window.allowed = 10;
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply: (...call) => (call[2][0].kind !== "ask" || window.allowed-- > 0) && Reflect.apply(...call),
    });
  });
  await player.open();
  await player.playRounds(40);
  await player.expectEngine("ready");
  await player.chooseFromCoach("Review this game");
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 10);
  await expect(page.locator("#review-accuracy")).toContainText("Accuracy");
  await player.button("Cancel").click();
  await page.evaluate(() => (window.allowed = Infinity));
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 10);
  await player.button("Resume").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a position can be tapped in or typed, then linked to and played", async ({ player, page, site }) => {
  await player.open();
  await player.chooseFromCoach("Solve a position");
  await player.button("Clear").tap();
  await expect(player.button("Play from here")).toBeDisabled();
  for (const key of ["1024", "Empty", "8"]) await player.button(key).tap();
  await page.getByLabel("Row 2, column 1").tap();
  await page.keyboard.type("1024 7");
  await expect(page.locator("#editor-problem")).toContainText("Row 2, column 2");
  await player.press("Backspace");
  await expect(page.locator("#solve-ratings li").first()).toContainText("Makes 2048");

  await player.button("Copy link").tap();
  await expect(page.getByLabel("Link to this position")).toHaveValue(`${site}?board=a030a00000000000`);
  await player.button("Play from here").tap();
  expect(await player.board()).toBe("a030a00000000000");
});

test("boards and replays open by paste, file and drop; bad ones change nothing", async ({ player, page }) => {
  await player.open();
  await player.playRounds(8);
  const board = await player.board();
  const link = await sharedLink(player);

  await paste(page, "My board\r\n16\t512\t2\t\r\n64\t256\t\t2\r\n16\t128\t\t\r\n8\t4\t\t\r\n");
  await expect.poll(() => typed(page)).toBe("16,512,2,,64,256,,2,16,128,,,8,4,,");
  await paste(page, "2 2 0 0\n0 <b> 0 0\n0 0 0 0\n0 0 0 0");
  await expect(page.locator("#solve-problem")).toContainText(/line 2|row 2/);
  expect(await typed(page)).toBe("16,512,2,,64,256,,2,16,128,,,8,4,,");

  const [picker] = await Promise.all([page.waitForEvent("filechooser"), player.button("Open file").tap()]);
  await picker.setFiles({
    name: "game.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${link}\r\n`, "utf16le"),
  });
  await expect(page.locator("#review-story")).toContainText("Move 1:");
  await player.press("Escape");

  await drop(page, "0xEDC1BA9187611110");
  await expect.poll(() => typed(page)).toMatch(/^16384,8192,4096,2,/);
  await player.press("Escape");
  expect(await player.board()).toBe(board);
  await player.expectState("playing");
});

test("Solve says when a paste was read as exponents", async ({ player, page }) => {
  await player.open();
  await paste(page, "2 4 0 0\n0 6 0 0\n0 0 0 0\n0 0 0 0");
  await expect(page.locator("#solve-remark")).toContainText("Read as exponents");
  expect(await typed(page)).toBe("4,16,,,,64,,,,,,,,,,");
  await paste(page, "2 4 0 0\n0 8 0 0\n0 0 0 0\n0 0 0 0");
  await expect(page.locator("#solve-remark")).toBeEmpty();
});

test("autoplay steps, stops in a hidden tab, hands over, and never counts @long", async ({ player, page }) => {
  await player.open();
  await player.expectEngine("ready");
  await player.chooseFromCoach("Autoplay");
  await player.button("Play").click();
  await expect.poll(() => player.figure("score")).toBeGreaterThan(0);
  await player.setTabHidden(true);
  await player.setTabHidden(false);
  await expect(player.button("Play")).toBeVisible();

  const paused = await player.board();
  await player.button("Step").click();
  await expect.poll(() => player.board()).not.toBe(paused);
  await player.press("u");
  expect(await player.board()).toBe(paused);

  await player.button("Play").click();
  await player.button("Take over").click();
  await player.playRounds(12);
  await autoplayToTheEnd(player, "quick");
  await expect(player.dialog).toContainText("does not count");
  expect(await player.figure("best")).toBe(0);
  expect(await stored(page)).toEqual({});
});

test("a shared link opens the replay and stores nothing @long", async ({ player, page }) => {
  await player.open();
  await player.playRounds(20);
  const board = await player.board();
  const link = await sharedLink(player);
  expect(command(["verify", "-"], link)).toMatchObject({ valid: true, board, score: await player.figure("score") });

  await page.goto(`${player.site}NOTICES.txt`);
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await page.getByRole("slider").press("End");
  await player.dialogButton("Review").click();
  await player.button("Play from here").click();
  expect(await player.board()).toBe(board);
  expect(await stored(page)).toEqual({});

  await page.goto(link.slice(0, -5));
  await expect(page.locator("#solve-problem")).toContainText("Could not read that");
});

test("a game too long for a link is shared as a file", async ({ player, page }) => {
  await player.open();
  // Each undo lengthens the record without ending the game.
  await page.evaluate(() => {
    for (let round = 0; round < 2600; round++) {
      for (const key of ["ArrowRight", "u"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  });
  await player.press("right");
  await player.chooseFromMore("Share this game");
  await expect(page.locator("#share")).toContainText("too long for a link");
  const [download] = await Promise.all([page.waitForEvent("download"), player.button("Save as a file").click()]);
  expect(command(["verify", "-"], readFileSync(await download.path()))).toMatchObject({ valid: true, undos: 2600 });
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily game's seed is the player's own date", async ({ player, page }) => {
    await page.clock.setFixedTime("2031-03-09T23:30:00Z");
    await player.open("?seed=20310310");
    const board = await player.board();
    await player.open("?daily");
    expect(await player.board()).toBe(board);
    await player.open();
    await player.chooseFromMore("Daily game");
    expect(await player.board()).toBe(board);
    await expect(page.locator("#notice")).toContainText("Daily game");
  });
});

test("Solve marks exact chances, and plays a position out 200 times, with a way to stop", async ({ player, page }) => {
  await player.open();
  // Either way along the row leaves two 2048s in line, so 4096 is certain.
  await paste(page, "aaaa000000000000");
  await player.dialog.getByLabel("Your level").selectOption("expert");
  await expect(page.locator("#solve-ratings li").nth(3)).toContainText(/100%.*\(exact\)/);
  await player.dialogButton("Play it out 200 times").click();
  const outcome = page.locator("#solve-outcome");
  await expect(outcome).toHaveText("Games that made 4096 by following hints: 200 of 200.");

  // From here a game takes hundreds of moves.
  await paste(page, "ba00000000000001");
  await expect(outcome).toBeEmpty();
  await expect(page.locator("#solve-ratings")).not.toContainText("exact");
  await player.dialogButton("Play it out 200 times").click();
  await expect(page.locator("#solve-tally")).toContainText("Games that made 4096");
  await expect(page.getByRole("progressbar", { name: "Play it out 200 times" })).toBeVisible();
  await player.dialogButton("Stop").press("Enter");
  await expect(outcome).toHaveText(/^Games that made 4096 by following hints: \d+ of 1?\d?\d\.$/);
  await expect(player.dialogButton("Play it out 200 times")).toBeFocused();
  await expect(page.locator("#solve-meter")).toBeHidden();
});

test("a long record is read in a worker, with the same review and the same refusal as a short one", async ({
  player,
  page,
}) => {
  await player.open();
  const actions = [...Array.from({ length: 400_000 }, (_, index) => (index % 2 ? undo : 3)), 3, 2];
  const record = encode({ seed: 1, help: 0, start: "n", actions });
  const reader = page.waitForRequest(/\/reader\./);
  await drop(page, record.slice(0, -3));
  await reader;
  await expect(page.locator("#solve-problem")).toContainText("the record is truncated");
  await drop(page, record);
  await expect(page.locator("#review-slider")).toHaveAttribute("max", "2");
});

test("a long review has a second worker for a while, and comes out as the command's does @long", async ({
  player,
  page,
}) => {
  const record = readFileSync("tests/fixtures/records/longest.txt", "utf8");
  const game = decode(record.trim());
  const long = encode({ ...game, actions: game.actions.slice(0, 5000) });
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await player.open();
  await player.expectEngine("ready");
  await drop(page, long);
  await expect(page.locator("#review")).toBeVisible();
  const before = page.workers().length;
  await page.waitForEvent("worker", { timeout: 60_000 });
  await expect(page.locator("#review-progress")).toBeHidden({ timeout: 80_000 });
  const { accuracy, counts } = command(["review", "-"], long);
  await expect(page.locator("#review-accuracy")).toContainText(`${Math.floor(accuracy)}%`);
  await expect(page.locator("#review-counts .figure").nth(2)).toHaveText(counts.inaccuracy.toLocaleString("en"));
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(before);
});
