import { command, paste, play } from "./coach-support.mjs";
import { expect, hintText, test } from "./support.mjs";

// Up makes the 16, left goes on, and right and down shift the walls.
const nearlyMade = "ba93876354010201";
const link = `?endgame=${nearlyMade}&formation=perimeter`;
const reference = "edc1ba9287130210";
const percent = (chance) => (chance === null ? "–" : `${(100 * chance).toFixed(Number.isInteger(chance) ? 0 : 2)}%`);

const verdict = (page) => page.locator("#trainer-verdict");
const figures = (page, list) => page.locator(`#${list} li span:last-child`);

async function openChooser(player) {
  await player.chooseFromCoach("Practice");
  await player.dialogButton("Choose an endgame").click();
  await expect(player.frame.locator("#endgames")).toBeVisible();
}

test("a chosen endgame is solved and played while the game waits, and its results are kept as counts", async ({
  player,
  page,
}) => {
  await player.open();
  await play(player, 8);
  const own = await player.board();
  await openChooser(player);
  await expect(page.locator("#endgames-formations li")).toHaveCount(4);
  await player.dialogButton("Perimeter defence").click();
  await expect(page.locator("#trainer-caption")).toHaveText("Perimeter defence: make 16.");
  const start = await player.board();
  expect(start).toMatch(/^ba9.876.54/);

  const { best } = command(["solve", start, "--formation", "perimeter"]);
  await player.press(best);
  await expect(verdict(page)).toContainText("The best move.");
  await expect(player.status).toContainText(/Moved .*The best move/);
  await player.press("r");
  await expect.poll(() => player.board()).toBe(start);
  await expect(verdict(page)).toHaveText("Find the best move.");
  await page.locator('[data-action="trainer-leave"]').click();
  expect(await player.board()).toBe(own);
  const stored = () => page.evaluate(() => localStorage["twenty48:endgames"]);
  await expect.poll(stored).toMatch(/^{"perimeter-16":{"\d+":\[[01],[01],1,1\]}}$/);
  await player.open();
  await openChooser(player);
  await expect(page.locator("#endgames-formations li").nth(1)).toContainText("Best moves: 100%.");
});

test("a slip shows the four chances, comes back as a miss, and can be copied as a link", async ({ player, page }) => {
  await player.open(link);
  await expect(verdict(page)).toHaveText("Find the best move.");
  await expect(page.locator("#trainer-chances")).toBeHidden();
  await player.press("right");
  await expect(verdict(page)).toHaveText("Out of the formation. That cost 100% of the chance. Best was up.");
  await expect(figures(page, "trainer-chances").first()).toHaveText("100%");
  await player.press("n");
  await expect(verdict(page)).toContainText("You missed this one before.");
  expect(await player.board()).toBe(nearlyMade);
  await player.button("Choose an endgame").click();
  await player.dialogButton("Copy links to misses (1)").click();
  await expect(page.locator("#endgames-links")).toHaveValue(new RegExp(`endgame=${nearlyMade}&formation=perimeter$`));
  await player.press("Escape", "up");
  await expect(verdict(page)).toHaveText("Made 16! The best move.");
});

test("tiles can be placed by hand, and the hint and Show me follow the solution", async ({ player, page }) => {
  await player.open(link);
  await player.button("Choose an endgame").click();
  await page.locator("#endgames-place").check();
  await page.locator("#endgames-show").check();
  await player.press("Escape", "left");
  const cell = page.locator('#trainer-places [data-cell="15"]');
  await page.locator('#trainer-places [data-cell="11"]').click();
  await expect.poll(() => player.board()).toMatch(/^ba938763541[12]2100$/);
  await cell.click();
  await expect.poll(() => player.board()).toBe("ba93876354102101");
  await cell.click();
  await expect.poll(() => player.board()).toBe("ba93876354102102");
  const { moves } = command(["solve", "ba93876354102102", "--formation", "perimeter"]);
  await expect(figures(page, "trainer-chances")).toHaveText(Object.values(moves).map(percent));
  await player.press("u", "h");
  await expect(page.locator("#notice")).toHaveText(hintText("up"));
  await player.button("Show me").click();
  await expect(verdict(page)).toContainText("Made 16!");
});

test("Solve offers the exact values of a board in a formation, and training from it", async ({ player, page }) => {
  await player.open();
  await paste(page, "1200000000000000");
  await expect(page.locator("#solve")).toBeVisible();
  await expect(page.locator("#solve-endgame")).toBeHidden();
  await paste(page, reference);
  await player.dialogButton("Exact values").click();
  const { moves } = command(["solve", reference, "--formation", "perimeter"]);
  await expect(figures(page, "exact-chances")).toHaveText(Object.values(moves).map(percent));
  await page.locator("#exact-train").click();
  await expect(page.locator("#trainer")).toBeVisible();
  await expect(player.dialog).toHaveCount(0);
  expect(await player.board()).toBe(reference);
});

test("a review lists a game's endgames, and one tap judges one exactly", async ({ player, page }) => {
  await player.open("?seed=3&board=ba98046712100000");
  let kept = 1;
  for (let move = 0; move < 6 || (kept === 1 && move < 15); move++) {
    const { moves, best } = command(["solve", await player.board(), "--formation", "snake"]);
    const other = Object.keys(moves).find((way) => moves[way] > 0 && moves[way] < moves[best] - 0.001);
    const played = (kept === 1 && other) || best;
    kept *= moves[played] / moves[best];
    await player.press(played);
  }
  expect(kept).toBeLessThan(1);
  await player.chooseFromCoach("Review this game");
  await page.locator("#review-endgames summary").click();
  await expect(page.locator("#review-endgame-list li")).toContainText("From move 1: Snake, for 64. Not finished.");
  await player.dialogButton("Solve exactly").click();
  await expect(page.locator("#exact-verdict")).toHaveText(`The moves kept ${percent(kept)} of the chance.`, {
    timeout: 60_000,
  });
  await expect(page.locator("#exact-slips li")).toHaveCount(1);
});

test("solving can be stopped, and a bad link or a worker that runs out of memory loses no game", async ({
  player,
  page,
}) => {
  await player.open("?seed=1&endgame=1200000000000000");
  await expect(page.locator("#problem")).toContainText("in no formation");
  await play(player, 8);
  const own = await player.board();
  await openChooser(player);
  await page.locator("#endgames-goal").selectOption("32768");
  // This comes first: after any solving, the worker may have all the memory that it needs.
  const refuseMemory = () => void (WebAssembly.Memory.prototype.grow = () => JSON.parse(""));
  await Promise.all(page.workers().map((worker) => worker.evaluate(refuseMemory)));
  await player.dialogButton("T formation").click();
  await expect(page.locator("#problem")).toContainText("could not be solved here", { timeout: 60_000 });
  expect(await player.board()).toBe(own);

  await openChooser(player);
  await page.locator("#endgames-goal").selectOption("32768");
  await player.dialogButton("Double perimeter defence").click();
  await player.dialogButton("Stop").click();
  await expect(page.locator("#solving")).toBeHidden();
  await expect(page.locator("#endgames")).toBeVisible();
  expect(await player.board()).toBe(own);
});

test("hide=coach leaves no way to the trainer", async ({ player, page }) => {
  await player.open(`${link}&hide=coach&seed=1`);
  await player.expectEngine("ready");
  await expect(page.locator("#trainer")).toHaveCount(0);
});

test("the clock is off by default, and shows the time, the moves and the splits", async ({ player, page }) => {
  await page.clock.install();
  await player.open("?seed=1&board=3300000000000022");
  await player.button("Settings").click();
  await expect(page.locator("#clock")).toBeHidden();
  await page.getByLabel("Clock and splits").check();
  await player.press("Escape");
  await expect(page.locator("#clock-time")).toHaveText("0:00.0");
  await player.press("down");
  await page.clock.fastForward(65_000);
  await player.press("left");
  await expect(page.locator("#clock-moves")).toHaveText("Moves: 2");
  await expect(page.locator("#clock-splits li")).toHaveText([/^16 at 1:0[5-9]\.\d$/]);
});
