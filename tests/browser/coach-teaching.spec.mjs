// Guided play, lessons, retrying mistakes, playback and Solve, each as one journey on a small phone.
import { readFileSync } from "node:fs";
import { lose, paste } from "./coach-support.mjs";
import { expect, Player, test } from "./support.mjs";

test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

// Up leaves one empty cell, in which a 2 ends the game.
const crisis = "2301125247311462";
const crisisAfterUp = ["4", "8", "32", "2", "2", "4", "8", "4", "16", "128", "64", "2", "2", "16", "empty", "4"];
const link = `#replay=${readFileSync("tests/fixtures/records/plain.txt", "utf8").trim()}`;
const wholeReview = { timeout: 60_000 };

async function turnOnGuidedPlay(player) {
  await player.button("Coach").tap();
  await player.frame.getByRole("checkbox", { name: "Guided play" }).tap();
}

test("guided play holds a mistake, without its new tile, until the player chooses", async ({ player, page }) => {
  await player.open(`?seed=1&board=${crisis}&hide=undo,hint`);
  await turnOnGuidedPlay(player);
  await expect(page.locator("#guided")).toContainText("Guided play is on", wholeReview);
  const place = await page.locator("#play").boundingBox();

  await player.press("up", "left", "right");
  await expect(player.status).toContainText("90% risk that the new tile ends the game. Take it back, or play on.");
  await player.swipe("left");
  await expect(page.locator("#guided-board td")).toHaveText(crisisAfterUp);
  expect(await player.board()).toBe(crisis);
  expect(await page.locator("#play").boundingBox()).toEqual(place);
  await expect(player.button("Play on")).toBeInViewport({ ratio: 1 });

  await expect(player.button("Take it back")).toBeFocused();
  await player.press("Enter");
  await expect(player.status).toContainText("Taken back");
  await expect(page.locator("#guided-board")).toBeHidden();

  // A screen reader's way: the next Enter answers nothing, and the focus comes back.
  await player.button("Move up").press("Enter");
  await expect(page.locator("#guided-choice")).toBeFocused();
  await player.press("Enter");
  await expect(page.locator("#guided-board")).toBeVisible();
  await player.press("Escape");
  await expect(player.button("Move up")).toBeFocused();

  await player.swipe("up");
  await player.button("Play on").tap();
  expect(await player.board()).toMatch(/^23511232476114[12]2$/);
});

test("a host hears nothing of a held move, and its pause holds a warning and a link @long", async ({ page, site }) => {
  await page.goto(`${site}NOTICES.txt`);
  await page.evaluate((src) => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data.type));
    document.body.replaceChildren(Object.assign(document.createElement("iframe"), { src, width: 300, height: 540 }));
  }, `${site}?seed=1&board=${crisis}`);
  const player = new Player(page, site, page.frameLocator("iframe"));
  const send = (type) => page.evaluate(`frames[0].postMessage({ source: "twenty48", type: "${type}" }, "*")`);
  await turnOnGuidedPlay(player);
  await expect(player.frame.locator("#guided")).toContainText("Guided play is on", wholeReview);
  await page.evaluate("heard.length = 0");
  await player.press("up");
  await expect(player.button("Play on")).toBeVisible();
  await send("pause");
  await player.expectState("paused");
  await player.press("Escape");
  await send("getState");
  await page.waitForFunction("heard.includes('state')");
  expect(await page.evaluate("heard")).not.toContain("score");

  // A link that comes during the pause waits for its end.
  await page.evaluate((hash) => (window.frames[0].location.hash = hash), link);
  await expect(player.dialog).toHaveCount(0);
  await send("resume");
  await expect.poll(() => player.figure("playback-moves")).toBeGreaterThan(0);
  await player.button("Play a game yourself").tap();
  await player.button("Play on").tap();
  await page.waitForFunction("heard.includes('score')");
});

test("guided play without an engine says so, blocks nothing, and can be left", async ({ player, page }) => {
  await page.route("**/engine.*", (route) => route.abort());
  await player.open(`?seed=1&board=${crisis}`);
  await turnOnGuidedPlay(player);
  await expect(page.locator("#guided")).toContainText("Your moves are not being checked");
  await player.press("left");
  expect(await player.board()).not.toBe(crisis);
  await player.button("Turn off guided play").tap();
  await expect(page.locator("#guided")).toBeHidden();
});

test("a review has lessons, and its worst positions can be tried again @long", async ({ player, page }) => {
  await player.open();
  await lose(player);
  await player.button("Review").tap();
  const lesson = page.locator("#lessons button").first();
  await expect(lesson).toBeVisible(wholeReview);
  const [move] = (await lesson.textContent()).match(/\d+$/);
  await lesson.tap();
  await expect(page.locator("#review-story")).toContainText(new RegExp(`^Move ${move}: .*Better was`));
  await expect(page.locator("#review-picture")).toBeInViewport({ ratio: 0.99 });
  await page.locator("#review-fold-title").tap();
  await expect(page.locator("#review-slight li").first()).toBeAttached();
  const faults = await page.locator(".faults li").allTextContents();

  await player.button("Learn from your mistakes").tap();
  const story = page.locator("#mistakes-story");
  const task = async () => {
    await expect(story).toContainText("Find a better move");
    const [number] = (await story.textContent()).match(/\d+/);
    const [played, best] = faults.find((text) => text.startsWith(`Move ${number},`)).match(/\b(up|right|down|left)\b/g);
    await expect(story).not.toContainText(best);
    return { played, best };
  };
  await expect(page.locator("#review")).toBeHidden();
  await player.dialogReady();
  const total = Number((await page.locator("#mistakes-count").textContent()).match(/\d+$/));

  const first = await task();
  await player.dialogButton(`Move ${first.played}`).tap();
  await expect(story).toContainText("not good enough");
  await player.button("Try again").tap();
  await player.press(first.best);
  await expect(story).toContainText("Yes");
  await player.press("Enter");

  await player.swipe((await task()).best);
  await player.button("Next").tap();
  for (let done = 2; done < total; done++) {
    const { best } = await task();
    await player.button("Show the answer").tap();
    await expect(story).toContainText(`Moving ${best} is best`);
    await player.button("Next").tap();
  }
  await expect(story).toHaveText(`You solved 1 of ${total} at the first try.`);
  await expect(page.locator("#mistakes dd")).toHaveText(["1", "1", String(total - 2)]);
  await player.button("Back to the review").tap();
  await expect(lesson).toBeVisible();
});

test("a friend's link plays the game without an engine, and waits under reduced motion @long", async ({
  player,
  page,
}) => {
  const { score } = JSON.parse(readFileSync("tests/fixtures/records/expected.json", "utf8"))["plain.txt"];
  await page.route("**/engine.*", (route) => route.abort());
  await player.open(link);
  await expect.poll(() => player.figure("playback-moves")).toBeGreaterThan(1);
  await player.dialogButton("Pause").tap();
  const paused = await player.figure("playback-moves");
  await player.press("right");
  await expect(page.locator("#playback-story")).toContainText(`Move ${paused + 1}:`);
  await page.getByRole("slider").press("End");
  await player.press("left", "left");
  await page.getByLabel("Pace").selectOption("30 a second");
  await player.dialogButton("Play").tap();
  await expect.poll(() => player.figure("playback-score")).toBe(score);
  await player.dialogButton("Review").tap();
  await expect(page.locator("#review")).toBeVisible();

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(player.dialogButton("Play")).toBeFocused();
  expect(await player.figure("playback-moves")).toBe(0);
  await player.button("Play a game yourself").tap();
  await player.expectState("playing");
});

test("Solve shows its ratings without scrolling, tries a move, and undoes each change @long", async ({
  player,
  page,
}) => {
  const cells = page.locator("#editor-cells input");
  const firstRow = () =>
    cells.evaluateAll((all) =>
      all
        .slice(0, 4)
        .map((cell) => cell.value)
        .join(),
    );
  await player.open("?seed=1&hide=share");
  await player.chooseFromCoach("Solve a position");
  await expect(player.button("Copy link")).toHaveCount(0);
  await paste(page, crisis);
  await expect(page.locator("#solve-ratings")).toContainText("90% risk", wholeReview);
  for (const [width, height] of [
    [360, 740],
    [568, 320],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    for (const id of ["editor", "editor-keypad", "solve-ratings"])
      await expect(page.locator(`#${id}`), `${id} at ${width}`).toBeInViewport({ ratio: 1 });
  }

  await player.button("Clear").tap();
  await cells.first().tap();
  await page.keyboard.type("16 16 4");
  await player.press("Shift+ArrowLeft");
  await page.keyboard.type("2");
  expect(await firstRow()).toBe("32,4,2,");
  await player.dialogButton("Move right").tap();
  expect(await firstRow()).toBe(",32,4,2");
  await player.button("Undo the last change").tap();
  for (const row of ["32,4,,", "16,16,4,", "16,16,,", "16,,,", ",,,", "4,8,,2"]) {
    await player.press("Control+z");
    expect(await firstRow()).toBe(row);
  }
});
