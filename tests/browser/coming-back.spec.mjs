// The More menu: the daily game, challenges, statistics and sharing.
import { createServer } from "node:http";
import AxeBuilder from "@axe-core/playwright";
import { begin, isOver, move } from "../../examples/records.ts";
import { listen } from "../../shell/package/server.ts";
import { lose } from "./coach-support.mjs";
import { expect, Player, test } from "./support.mjs";

test.use({ reducedMotion: "reduce" });

/** How `lose` ends with this seed, by the second implementation of the rules. */
function ending(seed) {
  let now = begin(seed);
  for (let press = 0; !isOver(now); press++) now = move(now, (press + 3) % 4) ?? now;
  return { score: now.score, points: now.score.toLocaleString("en"), tile: 2 ** Math.max(...now.cells) };
}

const storedText = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
const shareText = (player) => player.frame.locator("#share-text");

/** Without help, and with it. */
function expectRow(player, name, cells) {
  const row = player.frame.getByRole("row").filter({ has: player.frame.getByRole("rowheader", { name, exact: true }) });
  return expect(row.getByRole("cell")).toHaveText(cells);
}

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).include("dialog[open]").analyze()).violations).toEqual([]);
}

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily game keeps a streak over midnight, and shares its first try in one line @long", async ({
    player,
    page,
  }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.clock.setFixedTime("2031-03-09T23:50:00+13:00");
    await player.open("?hide=coach,hint");
    expect(asked.filter((url) => /\/(more|licences)\./.test(url))).toEqual([]);
    await player.button("More").click();
    await expect(player.dialog).toContainText(/next daily game comes at 12:00\sAM/);
    await player.dialog.getByRole("button", { name: /^Daily game/ }).click();
    await expect(page.locator("#notice")).toContainText("Daily game");
    await page.clock.setFixedTime("2031-03-10T00:10:00+13:00");
    await lose(player);
    await expect(player.dialog).toContainText("Daily streak: 1 day.");
    await player.press("Escape");

    await player.chooseFromMore(/^Daily game/);
    await lose(player);
    await expect(player.dialog).toContainText("Daily streak: 2 days.");
    const { score, points, tile } = ending(20310310);
    const line = `twenty48 daily, Mar 10, 2031: score ${points}, top tile ${tile}, streak 2, no help. ${player.site}?seed=20310310&beat=${score}`;
    await player.button("Share").click();
    await expect(shareText(player)).toHaveValue(line);
    await expectAccessible(page);

    await player.open("?daily&hide=coach,hint");
    await player.press("right", "down", "u");
    await lose(player);
    await expect(player.dialog).toContainText(`Only the first try counts for the day. It scored ${points}.`);
    await player.press("Escape");
    await player.chooseFromMore(/^Share today's result/);
    await expect(shareText(player)).toHaveValue(line);
    expect(await storedText(page)).not.toMatch(/203103|t48v/);

    await page.clock.setFixedTime("2031-03-12T00:00:00+13:00");
    await player.press("Escape", "Escape");
    await player.chooseFromMore(/^Statistics/);
    await expect(page.locator("#stats dd")).toHaveText(["0", "2"]);
    await expect(player.dialog.last()).not.toContainText("Accuracy");
  });
});

test("a challenge shows its score during play, and the result says who won @long", async ({ player, page }) => {
  const { score, points } = ending(1);
  await player.open("?seed=1&hide=coach,hint");
  await lose(player);
  await player.button("Play again").click();
  await player.chooseFromMore(/^Share your last game/);
  await page.getByRole("radio", { name: "Challenge" }).check();
  await expect(shareText(player)).toHaveValue(`${player.site}?seed=1&beat=${score}`);

  const takeUp = (query) => player.open(`?seed=1&hide=coach,hint,share&${query}`);
  await takeUp(`beat=${score}`);
  await expect(page.locator(".masthead")).toContainText(new RegExp(`To beat\\s*${points}`), { useInnerText: true });
  await lose(player);
  await expect(player.dialog).toContainText(`A tie: you both scored ${points}. Neither of you had help.`);
  await player.button("Play again").click();
  await expect(page.locator("#to-beat")).toBeHidden();
  await expect(page.locator("#best")).toBeVisible();
  await player.chooseFromMore(/^Try the challenge again/);
  await expect(page.locator("#to-beat")).toBeVisible();
  await expect(page.locator("[data-action^=share], #share")).toHaveCount(0);

  await takeUp("beat=100&aided");
  await lose(player);
  await expect(player.dialog).toContainText(`You win, ${points} to 100! Only your friend had help.`);
  await expect(page.locator("#challenge-news")).toHaveText("You have beaten your friend's score!");

  await takeUp("beat=%3Cb%3E");
  await expect(page.locator("#problem")).toContainText("The link's challenge was ignored");
  await lose(player);
  await expect(page.locator("#result-standing")).toHaveText(/^(Your first \d+! )?Next goal: \d+\.$/);
});

test("statistics count each of the player's games once, with its accuracy @long", async ({ player, page }) => {
  await player.open("?seed=1&board=0345456756786789");
  await player.press("left");
  await player.expectState("over");
  await player.open("?seed=1");
  await player.playRounds(8);
  await player.button("New game").click();
  expect(await storedText(page)).not.toContain("twenty48:stats");

  await player.open("?seed=2");
  await lose(player);
  for (let review = 0; review < 2; review++) {
    if (review > 0) await player.chooseFromCoach(/^Review this game/);
    else await player.button("Review").click();
    await expect(page.locator("#review-accuracy")).toContainText("%", { timeout: 30_000 });
    await expect(page.locator("#review-progress")).toBeHidden({ timeout: 30_000 });
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
  }
  const [accuracy] = /\d+%/.exec(await page.locator("#review-accuracy").textContent());

  // Stopped for a dialog, played on with an Undo, and left with the page.
  await player.open("?seed=1");
  await player.playRounds(64);
  await player.button("Settings").click();
  await player.press("Escape", "up", "u");
  await player.playRounds(4);
  const left = (await player.figure("score")).toLocaleString("en");
  page.on("dialog", (dialog) => dialog.accept());
  await player.open();

  await player.chooseFromMore(/^Statistics/);
  await expectRow(player, "Games", ["1", "1"]);
  await expectRow(player, "Best score", [ending(2).points, left]);
  await expectRow(player, `Made ${ending(2).tile}`, ["1 (100%)", /%/]);
  await expect(page.locator("#accuracy-chart circle")).toHaveCount(1);
  await expect(page.locator("#accuracy-list li")).toHaveText([new RegExp(`: ${accuracy}, no help$`)]);
  await expectAccessible(page);
});

test("two tabs lose no game, even without the statistics' file, and neither undoes a clearing @long", async ({
  player,
  page,
  context,
  site,
}) => {
  const second = new Player(await context.newPage(), site);
  await context.route(/\/more\./, (route) => route.abort());
  await player.open("?seed=1&hide=coach,hint");
  await second.open("?seed=2&hide=coach,hint");
  await page.evaluate(() =>
    localStorage.setItem("twenty48:stats", '{"games":[{"at":"x"},null,7],"reviews":3,"medals":[1]}'),
  );
  await Promise.all([lose(player), lose(second)]);
  await player.button("Share").click();
  await expect(page.locator("#problem")).toContainText("could not load");
  await expect.poll(async () => new Set((await storedText(page)).match(/"id\\":\d+/g)).size).toBe(2);

  await context.unroute(/\/more\./);
  await player.open("?seed=3&hide=coach,hint");
  await player.chooseFromMore(/^Statistics/);
  await expectRow(player, "Games", ["2", "0"]);
  await expectRow(player, "Mean score", [((ending(1).score + ending(2).score) / 2).toLocaleString("en"), "–"]);
  await player.button("Clear statistics").click();
  await player.dialogButton("Clear statistics").click();
  await expectRow(player, "Games", ["0", "0"]);

  // The clock is set back, to before the clearing.
  await second.page.clock.setFixedTime("2001-01-01");
  await second.button("Play again").click();
  await lose(second);
  await expectRow(player, "Games", ["1", "0"]);
  expect(JSON.parse(JSON.parse(await storedText(page))["twenty48:stats"]).medals).toEqual([1]);
});

test("in a sandbox the statistics travel in the host's save, and no control is dead @long", async ({ page, site }) => {
  const address = `${site}?seed=1&hide=coach,hint&share=${encodeURIComponent("https://portal.example/play?game=7")}`;
  const player = new Player(page, site, page.frameLocator("iframe"));
  const body = `<script>addEventListener("message", ({ data }) => data.type === "save" && (self.saved = data.data))</script>
    <iframe src="${address}" sandbox="allow-scripts" width="400" height="640"></iframe>`;
  const host = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(body),
  ).unref();
  const portal = await listen(host, { port: 0 });
  const enter = async () => {
    await page.goto(portal);
    await player.expectState("playing");
  };
  const load = (data) =>
    page.evaluate((text) => frames[0].postMessage({ source: "twenty48", type: "load", data: text }, "*"), data);

  await enter();
  await lose(player);
  await player.button("Share").click();
  await expect(shareText(player)).toHaveValue(/^https:\/\/portal\.example\/play\?game=7#replay=t48v1-/);
  await player.button("Save as a file").click();
  await expect(player.frame.getByLabel("If no file was saved")).toHaveValue(/^t48v1-/);
  await player.button("Copy").click();
  await expect(player.frame.locator("#share-report")).toContainText("It is selected");
  expect(await shareText(player).evaluate((box) => box.selectionEnd - box.selectionStart === box.value.length)).toBe(
    true,
  );
  const saved = await page.evaluate(() => self.saved);

  await enter();
  await load(saved);
  await player.button("How to play").click();
  await player.button("Licences").click();
  await expect(player.dialog.last()).toContainText("Permission is hereby granted");
  await player.dialogButton("Close").click();
  await player.press("Escape");
  await player.chooseFromMore(/^Statistics/);
  await load(saved);
  await expectRow(player, "Best score", [ending(1).points, "–"]);
  await expectRow(player, "Games", ["1", "0"]);
  await player.button("Clear statistics").click();
  await player.dialogButton("Clear statistics").click();
  await load(saved);
  await expectRow(player, "Games", ["0", "0"]);
  expect(await page.evaluate(() => self.saved)).not.toContain("topTile");
  host.close().closeAllConnections();
});
