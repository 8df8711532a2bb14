// The coach at the player's level, Show me, and the way forward from a lost game.
import AxeBuilder from "@axe-core/playwright";
import { command, lose, paste } from "./coach-support.mjs";
import { expect, test } from "./support.mjs";

test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });

const wholeReview = { timeout: 60_000 };
const cornered = "7233014204200110";
// Up leaves one empty cell, in which a 2 ends the game.
const crisis = "2301125247311462";

function watchLevels(page) {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=level-)\w+/) ?? [])));
  return fetched;
}

const statisticsOf = (topTile, more = {}) => ({
  games: [1, 2, 3].map((id) => ({ at: id, id, score: 10 * topTile, topTile, aided: false })),
  ...more,
});
const storeStatistics = (page, statistics) =>
  page.addInitScript((text) => (localStorage["twenty48:stats"] ??= text), JSON.stringify(statistics));

async function review(player) {
  await lose(player);
  await player.button("Review").tap();
  await expect(player.page.locator("#lessons")).toBeVisible(wholeReview);
}

test("the level comes from the statistics, can be changed, and only its file is fetched", async ({ player, page }) => {
  await storeStatistics(page, statisticsOf(2048));
  const fetched = watchLevels(page);
  await player.open();
  await player.button("Coach").tap();
  await expect(player.dialog).toContainText("Chances are for a casual player, who makes 2048");
  await paste(page, cornered);
  const figures = page.locator("#solve-ratings .figure");
  const rated = (level) =>
    Object.values(command(["rate", cornered, "--level", level]).moves).map((move) =>
      move ? `${Math.round(100 * move.chance)}%` : "",
    );
  await expect(page.locator("#solve-caption")).toContainText("A casual player's chance of 2048", wholeReview);
  await expect(figures).toHaveText(rated("casual"));
  expect(fetched).toEqual([]);

  await player.dialog.getByLabel("Your level").selectOption("Beginner");
  await expect(page.locator("#solve-caption")).toContainText("A beginner's chance of 512");
  await expect(figures).toHaveText(rated("beginner"));
  expect(fetched).toEqual(["beginner"]);
  expect(await page.evaluate(() => JSON.parse(localStorage["twenty48:settings"]).level)).toBe("beginner");

  // The two 8s that it merges begin in the third cell.
  await page.getByText("Merges into 16").hover();
  await expect(page.locator("#solve .light")).toHaveCount(2);
  const [ring, cell] = ["#solve .light", "#editor-cells input:nth-child(3)"].map((part) =>
    page.locator(part).first().boundingBox(),
  );
  expect(Math.abs((await ring).x - (await cell).x) + Math.abs((await ring).y - (await cell).y)).toBeLessThan(8);
});

test("a level that cannot be fetched has a stand-in, which is named", async ({ player, page }) => {
  await page.route("**/level-*", (route) => route.abort());
  await player.open();
  await paste(page, cornered);
  await expect(page.locator("#solve-caption")).toContainText("A casual player's chance", wholeReview);
});

test("Show me plays a warning's risk by keyboard, and leaves the warning waiting", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open(`?seed=1&board=${crisis}`);
  await player.button("Coach").tap();
  await page.getByRole("checkbox", { name: "Guided play" }).tap();
  await expect(page.locator("#guided-text")).toContainText("Guided play is on", wholeReview);
  await player.press("up");
  await expect(player.button("Take it back")).toBeFocused();
  await player.press("Tab", "Enter");
  await expect(page.locator("#show-heading")).toHaveText(/^Moving up: \d+%\. 90% risk/);
  await expect(player.dialogButton("Next move")).toBeEnabled();
  await player.press("right");
  await expect(page.locator("#show-spoken")).toContainText("That is the tile to fear. No more moves.");
  await expect(page.locator("#show-board")).not.toContainText("empty");
  await player.press("right");
  await expect(page.locator("#show-heading")).toContainText("Now the best move");
  expect((await new AxeBuilder({ page }).include("#show").analyze()).violations).toEqual([]);

  await player.press("Escape");
  await expect(player.button("Show me")).toBeFocused();
  await expect(page.locator("#guided-board")).toBeVisible();
  expect(await player.board()).toBe(crisis);

  // Live ratings take guided play's place, and are whole.
  await player.button("Coach").tap();
  await page.getByRole("checkbox", { name: "Rate my moves" }).tap();
  await expect(page.locator("#overlay li").last()).toContainText("%");
  await expect(page.locator("#overlay")).toBeInViewport({ ratio: 1 });
  await player.button("Show me").tap();
  await expect(page.locator("#show-heading")).toContainText("Moving up");
});

test("a review opens at the turning point, and leads to practice and to drills", async ({ player, page }) => {
  await player.open();
  await review(player);
  const [move] = (await page.locator("#review-turn").textContent()).match(/\d+/);
  await expect(page.locator("#review-story")).toContainText(new RegExp(`^Move ${move}: .*Better was`));
  await expect(page.locator("#review-picture")).toBeInViewport({ ratio: 1 });
  const position = await page.locator("#review-board td").allTextContents();

  const slider = page.getByRole("slider");
  const length = () => slider.evaluate(({ min, max }) => max - min);
  const whole = await length();
  await player.button("Zoom in on the chart").tap();
  expect(await length()).toBeLessThan(whole / 2);
  await expect(slider).toHaveValue(String(move - 1));

  await expect(page.locator("#review")).not.toContainText("inaccuracy:");
  await page.getByText(/^Inaccuracies: \d+/).tap();
  await expect(page.locator("#review-slight li").first()).toContainText("inaccuracy:");
  await page.getByRole("checkbox", { name: "Costliest faults first" }).tap();
  const texts = await page.locator("#review-faults li").allTextContents();
  const costs = texts.map((text) => text.match(/\d+(?=%)/g).reduce((from, to) => from - to));
  expect(costs).toEqual(costs.toSorted((first, second) => second - first));

  await player.dialogButton("Try again").tap();
  await expect(page.locator("#board td")).toHaveText(position);
  await player.chooseFromCoach("Back to the last review");
  await player.dialogButton("Drill this").first().tap();
  await expect(page.locator("#exercise-caption")).toContainText("level 1: 1 of");
});

test("a second chance is one tap away, has endless undo, and can be played again @long", async ({ player, page }) => {
  await player.open();
  await lose(player);
  await expect(page.locator("#result-standing")).toHaveText("Your first 512! Next goal: 1024.");
  await player.button("Second chance").tap();
  await expect(page.locator("#notice")).toContainText("Practice", wholeReview);
  await expect(player.dialog).toHaveCount(0);
  const start = await player.board();
  await lose(player);
  await expect(player.button("Second chance")).toBeHidden();
  await player.button("Play again").tap();
  expect(await player.board()).toBe(start);

  await player.open("?seed=1&board=5432100000000000");
  await player.press("down", "right", "up", "left", "u", "u", "u", "u");
  expect(await player.board()).toBe("5432100000000000");
});

test("an accuracy from before the levels is marked, and a first is too @long", async ({ player, page }) => {
  await storeStatistics(page, statisticsOf(64, { reviews: [{ at: 1, id: 1, aided: false, accuracy: 77 }] }));
  await player.open("?seed=3");
  await review(player);
  await player.press("Escape");
  await player.button("Play again").tap();
  await player.chooseFromMore("Statistics");
  await expect(page.locator("#accuracy-list li")).toHaveText([/77%, no help \(older measure\)$/, /no help$/]);
  await player.press("Escape", "Escape");

  await player.expectEngine("ready");
  await player.html.evaluate(async () => {
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    const { dataset } = document.getElementById("play");
    while (!document.getElementById("board").textContent.includes("512")) {
      for (press("h"); !dataset.hint;) await new Promise((done) => setTimeout(done));
      press(`Arrow${dataset.hint.replace(/./, (first) => first.toUpperCase())}`);
    }
  });
  await expect(page.getByRole("status").filter({ hasText: "Your first 512!" })).toBeVisible();
});

test("Solve shows no other board's ratings while weights load, nor plays a dead board", async ({ player, page }) => {
  await page.route("**/weights-later*", () => undefined);
  await page.context().grantPermissions(["clipboard-write"]);
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open();
  await paste(page, cornered);
  await expect(page.locator("#solve-ratings")).toContainText("Best", wholeReview);
  await player.button("Copy link").tap();
  await expect(page.getByText("Copied.")).toBeInViewport({ ratio: 0.9 });
  await paste(page, "cb00000000000001");
  await expect(page.locator("#solve-caption")).toContainText("still loading");
  await expect(page.locator("#solve-ratings")).toBeHidden();
  await paste(page, "1212212112122121");
  await expect(player.dialogButton("Play from here")).toBeDisabled();
});
