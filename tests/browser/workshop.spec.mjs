import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { listen } from "../../shell/package/server.ts";
import { command, play } from "./coach-support.mjs";
import { expect, test } from "./support.mjs";

const editor = (page) => page.getByRole("textbox", { name: "The scoring function" });
const fault = (page) => page.locator("#workshop-fault");

async function openWorkshop(player) {
  await player.chooseFromCoach("Workshop");
  await expect(editor(player.page)).toBeVisible();
  await player.dialogReady();
}

async function write(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

test("Watch plays the function on the real board, shows its scores when paused, and counts for nothing", async ({
  player,
  page,
}) => {
  await player.open();
  await play(player, 8);
  const [own, best] = [await player.board(), await player.figure("best")];
  await openWorkshop(player);
  await page.getByRole("radio", { name: "Corner" }).check();
  await player.dialogButton("Watch").click();
  await page.locator("#autoplay-interval").selectOption("0");
  await expect.poll(() => player.figure("score")).toBeGreaterThan(500);
  await player.button("Pause").click();
  await expect(page.locator("#watch-scores")).toBeVisible();
  const { moves } = command(["hint", await player.board(), "--player", "corner", "--depth", "2"]);
  const shown = await page.locator("#watch-scores li span:last-child").allTextContents();
  Object.values(moves).forEach((value, index) =>
    value === null ? expect(shown[index]).toBe("–") : expect(Number(shown[index])).toBeCloseTo(value, 2),
  );

  await page.locator('[data-action="watch-leave"]').click();
  expect([await player.board(), await player.figure("best")]).toEqual([own, best]);
  await expect(page.locator("#autoplay")).toBeHidden();
  expect(await page.evaluate(() => localStorage["twenty48:stats"])).toBeUndefined();
});

test("Rank fills in the arena's figures, and opens any game", async ({ player, page }) => {
  await player.open();
  await openWorkshop(player);
  await page.getByLabel("Moves ahead").selectOption("1");
  await player.dialogButton("Rank").click();
  await expect(page.locator("#rank-caption")).toContainText("Games each: 100.", { timeout: 60_000 });
  const median = (name) =>
    Math.round(command(["arena", "--player", name, "--depth", "1", "--games", "100"]).medianScore).toLocaleString("en");
  for (const [row, name] of [
    ["Yours", "greedy"],
    ["Corner", "corner"],
  ]) {
    await expect(page.locator("#rank-table tbody", { hasText: row }).locator("b").first()).toHaveText(median(name));
  }
  await expect(page.locator("#rank-verdict")).toContainText("Between Yours and Greedy, the difference may be luck.");
  await page.locator("#rank-game").selectOption("7");
  const { meanScore } = command(["arena", "--player", "greedy", "--depth", "1", "--games", "1", "--seed", "7"]);
  await page.locator('[data-action="rank-play"]').click();
  await expect(page.locator("#playback-about")).toContainText(meanScore.toLocaleString("en"));
  await player.dialogReady();
  await player.press("Escape");
  await page.getByLabel("Moves ahead").selectOption("4");
  await player.dialogButton("Rank").click();
  await player.dialogButton("Stop").click();
  await expect(page.locator("#rank-meter")).toBeHidden();
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("each kind of fault is told, and the game in play survives them all", async ({ player, page }) => {
  await player.open();
  await play(player, 8);
  const own = await player.board();
  await openWorkshop(player);
  const faults = [
    ["function score(board) {\nreturn 1 +;\n}", /^Line 2: SyntaxError/, false],
    ["\n\nconst score = (board) => board[7][0];", /^Line 3: TypeError.* given this board/, true],
    ["const score = () => 0 / 0;", /returned NaN, which is not a finite number/, true],
    ["const score = () => { throw '<b>bold</b>'; };", /The code threw: <b>bold<\/b>/, true],
    ["const rate = () => 1;", /declare a function named score/, false],
    ["const score = () => { for (;;); };", /was stopped/, false],
    ["for (;;);", /was stopped/, false],
    ["const score = (board) => (board.flat().includes(8) ? null : 1);", /returned null/, true],
  ];
  for (const [code, cause, hasBoard] of faults) {
    await write(page, code);
    await player.dialogButton("Watch").click();
    await expect(fault(page)).toHaveText(cause, { timeout: 40_000 });
    await expect(page.locator("#workshop-picture")).toBeVisible({ visible: hasBoard });
    expect(await player.board()).toBe(own);
  }
});

test("a draft outlasts an example and a reload, and pasting into it opens nothing", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await openWorkshop(player);
  await page.evaluate(() => navigator.clipboard.writeText("const score = () => 42;"));
  await editor(page).press("ControlOrMeta+a");
  await player.press("ControlOrMeta+v");
  await page.getByRole("radio", { name: "Edge" }).check();
  await expect(editor(page)).toContainText("isTidy");
  await write(page, "");
  await player.press("Delete");
  await player.dialogButton("Discard my changes").click();
  await expect(editor(page)).toContainText("isTidy");
  await player.open();
  await openWorkshop(player);
  await page.getByRole("radio", { name: "Yours" }).check();
  await expect(editor(page)).toHaveText("const score = () => 42;");
});

test("the code reaches neither the page, its storage nor the network", async ({ player, page }) => {
  const requests = [];
  const server = createServer((request, response) => (requests.push(request.url), response.end("")));
  const address = await listen(server, { port: 0 });
  await player.open();
  await openWorkshop(player);
  await write(
    page,
    `const tries = [() => fetch("${address}a", { mode: "no-cors" }), () => import("${address}b"), () => importScripts("${address}c"),
      () => caches.keys(), () => indexedDB.open("x"), () => navigator.storage.getDirectory(), () => localStorage, () => parent];
    Promise.allSettled(tries.map(async (each) => each())).then((all) => setTimeout(() => { throw origin + all.map(({ status }) => status[0]).join(""); }));
    const score = () => 1;`,
  );
  await player.dialogButton("Watch").click();
  await expect(fault(page)).toContainText("nullrrrrrrrr");
  server.close();
  expect(requests).toEqual([]);
});

test("it runs under the documented policy, and says so where a policy forbids it", async ({ player, page, site }) => {
  const documented = /^Content-Security-Policy: (.*)$/m.exec(readFileSync("docs/embedding.md", "utf8"))[1];
  for (const [policy, isAllowed] of [
    [documented, true],
    [documented.replace(/'sha256-.*?'/, ""), false],
  ]) {
    await page.route(`${site}?seed=1`, async (route) => {
      const headers = {
        "content-type": "text/html",
        "content-security-policy": policy.replaceAll("https://games.example", site.slice(0, -1)),
      };
      await route.fulfill({ response: await route.fetch(), headers });
    });
    await player.open();
    await openWorkshop(player);
    await expect(page.locator(".cm-editor")).toHaveCSS("display", "flex");
    await player.dialogButton("Watch").click();
    if (isAllowed) await expect.poll(() => player.figure("score")).toBeGreaterThan(0);
    else await expect(fault(page)).toContainText("does not allow your code to run");
  }
});

test("Autoplay explains the formulas and leads here, unless the workshop is hidden", async ({ player, page }) => {
  for (const hidden of ["workshop", ""]) {
    await player.open(`?seed=1&hide=${hidden}`);
    await player.chooseFromCoach(/^Autoplay/);
    await page.locator("#autoplay-player").selectOption("edge");
    await expect(page.locator("#autoplay-about")).toContainText("largest tile is at an end");
    await expect(page.locator('[data-action="workshop"]')).toHaveCount(hidden ? 0 : 2);
  }
  await player.button("Write your own").click();
  await expect(editor(page)).toBeVisible();
});
