// Which game is the day's, what a result offers, and what is kept. tests/core/visit has the rules themselves.
import { readFileSync } from "node:fs";
import { lose, paste, play } from "./coach-support.mjs";
import { expect, Player, test } from "./support.mjs";

test.use({ reducedMotion: "reduce" });

const notice = (player) => player.frame.locator("#notice");
const shareToday = (player) => player.dialog.getByRole("button", { name: /^Share today's result/ });

test("the try that counted first stays first, and is in progress until it ends", async ({ player, context, site }) => {
  await player.open("?daily&hide=coach,hint");
  await play(player, 90);
  const second = await new Player(await context.newPage(), site).open("?daily&hide=coach,hint");
  await expect(notice(second)).toHaveText("Only your first try counts today, not this one.");
  await expect(second.status).toContainText("not this one");
  await play(second, 70);

  for (const tab of [second, player]) {
    await tab.page.bringToFront();
    await tab.button("More").click();
    await expect(tab.dialog).toContainText("Today's game is in progress");
    await expect(shareToday(tab)).toHaveCount(0);
    await tab.press("Escape");
  }
  await lose(player);
  await second.page.bringToFront();
  await second.chooseFromMore(/^Share today's result/);
  const score = await player.figure("score");
  await expect(second.frame.locator("#share-text")).toHaveValue(new RegExp(`no help\\. .*&beat=${score}$`));
});

test("help in a short try counts for the day, even after a reload", async ({ player, page }) => {
  await player.open("?daily&hide=coach");
  await player.press("h");
  await expect(player.status).toContainText("Hint");
  await player.open("?daily&hide=coach,hint");
  await expect(notice(player)).toContainText("with help");
  await lose(player);
  await player.button("Share").click();
  await expect(page.locator("#share-text")).toHaveValue(/with help\. .*&aided=1$/);
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("all that release 2a79082 stored opens whole, and its streak goes on", async ({ player, page, site }) => {
    // Three mornings' daily games, the last one reviewed, one game with an undo, and one drill.
    const stored = JSON.parse(readFileSync("tests/fixtures/stored/2a79082.json", "utf8"));
    await page.goto(`${site}NOTICES.txt`);
    await page.evaluate((items) => Object.assign(localStorage, items), stored);
    await page.clock.setFixedTime("2031-03-10T15:00:00+13:00");
    await player.open("?daily");
    await expect(player.html).toHaveAttribute("data-theme", "dark");
    expect(await player.figure("best")).toBe(Number(stored["twenty48:best"]));
    await player.chooseFromMore(/^Statistics/);
    await expect(page.locator("#stats-rows tr:first-child td")).toHaveText(["3", "1"]);
    await expect(page.locator("#stats dd")).toHaveText(["3", "3"]);
    await expect(page.locator("#accuracy-list li")).toHaveCount(1);
    await player.press("Escape", "Escape");
    await lose(player);
    await expect(player.dialog).toContainText("Daily streak: 4 days.");
    await player.press("Escape");
    await player.chooseFromCoach(/^Practice/);
    await expect(player.button("The corner, level 1: 1 of 16 done")).toBeVisible();
  });
});

test("hide holds against a link, and in How to play", async ({ player, page }) => {
  await page.clock.setFixedTime("2031-03-10T12:00:00");
  for (const link of ["daily", "seed=20310310&beat=99999"]) {
    await player.open(`?${link}&hide=Daily,hint&hide=undo,coach`);
    await expect(notice(player)).not.toContainText("Daily");
    await lose(player);
    await player.button("Share").click();
    await expect(page.locator("#share-text")).toHaveValue(/^http/);
  }
  expect(await page.evaluate(() => localStorage.getItem("twenty48:stats"))).not.toContain("day");
  const textOf = async (places) => (await page.locator(places).allTextContents()).join();
  expect(await textOf("#help, #result, #more")).not.toMatch(/hint|undo/i);
  expect(await textOf("#help, #result, #more, #stats")).not.toMatch(/daily|streak|today/i);
});

test("a lost challenge is offered again, and only its tiles are called a challenge", async ({ player }) => {
  await player.open("?seed=1&beat=99999&aided=0&hide=coach,hint");
  const start = await player.board();
  await lose(player);
  await expect(player.dialog).toContainText("Neither of you had help.");
  await player.button("Try the challenge again").click();
  await expect(notice(player)).toContainText("A challenge");
  expect(await player.board()).toBe(start);
  await lose(player);
  await player.button("Play again").click();
  await expect(notice(player)).toContainText("Make 2048");
});

test("a win's result has Undo, a closed result opens again, and a backdrop closes a menu", async ({ player, page }) => {
  await player.open("?board=aa00000000000000&hide=coach");
  await expect(player.button("Result")).toBeHidden();
  await player.press("left");
  await player.dialogButton("Close").click();
  await player.button("Result").click();
  await player.dialogReady();
  await page.mouse.click(2, 2);
  await player.dialogButton("Undo").click();
  await player.expectState("playing");
  expect(await player.board()).toBe("aa00000000000000");

  for (const menu of ["More", "Settings"]) {
    await player.button(menu).click();
    await player.dialogReady();
    const { x, y } = await player.dialog.boundingBox();
    await page.mouse.click(x + 30, y + 5);
    await page.mouse.down();
    await page.mouse.move(2, 2);
    await page.mouse.up();
    await expect(player.dialog).toHaveCount(1);
    await page.mouse.click(2, 2);
    await expect(player.dialog).toHaveCount(0);
  }
});

test("a game that waits behind a drill is guarded, known to the host, and marked by advice @long", async ({
  page,
  site,
}) => {
  await page.setContent(`<iframe src="${site}?seed=1" width="400" height="680"></iframe>
    <script>last = {}; onmessage = ({ data }) => (last[data.type] = data)</script>`);
  const player = new Player(page, site, page.frameLocator("iframe"));
  const last = (type) => expect.poll(() => page.evaluate(`last.${type}`));
  await player.expectState("playing");
  await play(player, 70);
  const [board, score] = [await player.board(), await player.figure("score")];
  await player.chooseFromCoach(/^Practice/);
  await player.dialog.getByRole("button", { name: /^The corner, level 1/ }).click();
  await last("score").toMatchObject({ practice: true, moves: 0, worthKeeping: true, waiting: { score } });
  await player.button("New game").click();
  await expect(player.dialog).toContainText("Your own game is waiting");
  await player.dialogButton("Cancel").click();

  await paste(page.frames()[1], board);
  await expect(player.frame.locator("#solve-ratings")).toContainText("%");
  await player.dialogButton("Close").click();
  await player.button("Back to my game").click();
  await lose(player);
  await last("over").toMatchObject({ seed: 1, assisted: true, waiting: null, worthKeeping: false });
});

test("full storage is told once, and play goes on", async ({ player, page }) => {
  await page.clock.install();
  await player.open("?seed=1&hide=coach,hint");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String.fromCharCode(256 + key), "x".repeat(size - 1));
      } catch {
        size >>= 1;
      }
    }
  });
  await play(player, 20);
  await expect(page.locator("#problem")).toContainText("storage is full");
  await page.clock.fastForward(6000);
  await play(player, 10_000);
  await expect(page.locator("#problem")).toBeEmpty();
});
