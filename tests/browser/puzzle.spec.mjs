// The daily puzzle, the ways to it, and Hint inside an exercise.
import { expect, test } from "./support.mjs";

test.use({ hasTouch: true, viewport: { width: 360, height: 740 }, timezoneId: "Asia/Tokyo" });

async function followHints(player) {
  const panel = player.page.locator("#exercise");
  while ((await panel.getAttribute("data-standing")) === "open") {
    await player.press("h");
    await player.press(await player.page.locator("#play").getAttribute("data-hint"));
  }
  await expect(panel).toHaveAttribute("data-standing", "passed");
}

test("the puzzle is one tap away, has a par, and its line leads a friend to the same", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-31T20:00:00Z");
  await player.open("");
  const game = await player.board();
  await player.button("Daily puzzle").tap();
  await expect(page.locator("#exercise")).toContainText("Make 512 in as few moves as you can. Par is 16.");
  const position = await player.board();
  await followHints(player);
  await player.press("Enter");
  const line = await page.locator("#share-text").inputValue();
  expect(line).toBe(
    `twenty48 puzzle, Jan 1, 2027: made 512, moves 16, par 16, with help. ${player.site}?puzzle=20270101`,
  );
  await player.press("Escape");
  await player.button("Back to my game").tap();
  expect(await player.board()).toBe(game);

  await page.clock.setFixedTime("2027-03-03T12:00:00Z");
  await player.open("?puzzle=20270101");
  await expect.poll(() => player.board()).toBe(position);
  await player.open("?puzzle=soon");
  await expect(page.locator("#problem")).toContainText("eight digits");
  await expect(page.locator("#exercise-caption")).toContainText("Mar 3, 2027");
});

test("both daily buttons are on the first screen, and leave it without moving the board @long", async ({
  player,
  page,
}) => {
  for (const [width, height] of [
    [320, 568],
    [375, 553],
    [568, 320],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await player.open();
    const place = await page.locator("#play").boundingBox();
    for (const name of ["Daily game", "Daily puzzle"]) await expect(player.button(name)).toBeInViewport({ ratio: 1 });
    await player.press("left", "down");
    await expect(page.locator("#today")).toBeHidden();
    expect(await page.locator("#play").boundingBox()).toEqual(place);
  }
  await player.open();
  await player.button("Daily game").tap();
  await expect(page.locator("#notice")).toContainText("Daily game");

  await player.open("?puzzle&hide=daily");
  await player.chooseFromCoach(/^Practice/);
  await expect(page.locator("#practice")).toBeVisible();
  await expect(page.getByText(/Daily/)).toHaveCount(0);
});

test("Hint passes the lesson and a drill, and a double tap on Next skips nothing @long", async ({ player, page }) => {
  await page.route("**/engine.*", (route) => route.abort());
  await player.open("?puzzle");
  await expect(page.locator("#exercise")).toBeVisible();
  await player.chooseFromCoach(/^Practice/);
  await player.dialog.getByRole("button", { name: /^First lesson/ }).tap();
  for (let step = 1; step < 5; step++) {
    await followHints(player);
    await page.locator("#exercise-next").dblclick();
    await expect(page.locator("#exercise-caption")).toHaveText(`First lesson: ${step + 1} of 5.`);
  }
  await followHints(player);
  await expect(page.locator("#exercise")).toContainText("Next goal: 512.");

  await player.chooseFromCoach(/^Practice/);
  const firsts = player.dialog.getByRole("button", { name: /level 1:/ });
  const lefts = await firsts.evaluateAll((all) => all.map((button) => button.getBoundingClientRect().left));
  expect(lefts).toEqual(Array(6).fill(lefts[0]));
  await firsts.first().tap();
  await followHints(player);
  await expect(page.locator("#play .light").first()).toBeVisible();
  await player.button("Back to my game").tap();
  await expect(page.locator(".light")).toHaveCount(0);
});
