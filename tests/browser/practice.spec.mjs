// Practice as whole journeys. tests/core/coach checks each drill, and the controller.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, Player, test } from "./support.mjs";

const lines = readFileSync("core/coach/practice/exercises.txt", "utf8")
  .split("\n")
  .map((line) => line.split(" "));
const drills = lines
  .filter(([kind]) => kind === "drill")
  .map(([, theme, level, board, best]) => ({ theme, level, board, best }));
const easiest = (theme) => drills.filter((drill) => drill.theme === theme && drill.level === "1");
const offerName = /one-minute lesson/;

const panelOf = (player) => player.frame.locator("#exercise");
const stored = (player) => player.page.evaluate(() => ({ ...localStorage }));

async function makeAMove(player, directions = ["left", "right"]) {
  const before = await player.board();
  for (const direction of directions) if ((await player.board()) === before) await player.press(direction);
}

async function openSets(player) {
  await player.chooseFromCoach(/^Practice/);
  await expect(player.frame.getByRole("dialog", { name: "Practice" })).toBeVisible();
}

const setButton = (player, name) => player.dialog.getByRole("button", { name });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("a newcomer is offered the lesson once, takes it by touch, and has the game back", async ({ player, page }) => {
    const offer = page.getByRole("button", { name: offerName });
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await player.open("");
    const boardBox = () => page.locator("#board").boundingBox();
    const firstBox = await boardBox();
    await expect(offer).toBeHidden();

    await makeAMove(player);
    await expect(offer).toBeVisible();
    await expect(player.status).toHaveText(offerName);
    expect(await boardBox()).toEqual(firstBox);
    expect(fetched.filter((url) => url.includes("/practice."))).toEqual([]);
    const game = { board: await player.board(), best: await player.figure("best") };

    await offer.tap();
    await expect(panelOf(player)).toContainText("1 of 5");
    const lessonBox = await boardBox();
    await player.swipe("down");
    await expect(panelOf(player)).toContainText("Not that way");
    await player.button("Try again").tap();
    for (const [step, moves] of [["left"], ["left"], ["up"], ["right"], ["down", "up"]].entries()) {
      for (const direction of moves) await player.swipe(direction);
      await expect(panelOf(player)).toContainText("Well done");
      expect(await boardBox()).toEqual(lessonBox);
      await player.button(step < 4 ? "Next" : "Finish").tap();
    }
    await expect(panelOf(player)).toBeHidden();
    expect({ board: await player.board(), best: await player.figure("best") }).toEqual(game);
    await expect(offer).toBeHidden();

    // Even without a best score.
    await page.evaluate(() => localStorage.removeItem("twenty48:best"));
    await player.open("");
    await makeAMove(player);
    await expect(player.status).toHaveText(/Moved/);
    await expect(offer).toBeHidden();
  });
});

test("the lesson is not offered for a link, to a player with a best score, or without the coach", async ({
  player,
  page,
}) => {
  const expectNoOffer = async (address) => {
    await player.open(address);
    await makeAMove(player);
    await expect(player.status).toHaveText(/Moved/);
    await expect(page.getByRole("button", { name: offerName }), address).toBeHidden();
    await page.evaluate(() => localStorage.clear());
  };
  for (const address of ["?seed=1", "?board=1100000000000000", "?hide=coach"]) await expectNoOffer(address);
  await page.addInitScript(() => localStorage.setItem("twenty48:best", "500"));
  await expectNoOffer("");
});

test("drills by keyboard and ear keep their progress in two tabs, and cost no game @long", async ({
  player,
  context,
  site,
}) => {
  const { page } = player;
  await player.open("?seed=1");
  await page.evaluate(() => localStorage.setItem("twenty48:practice", '{"done": [7, "from2049", {"'));
  await player.playRounds(70);
  const game = { board: await player.board(), score: await player.figure("score") };
  const other = await new Player(await context.newPage(), site).open();
  await openSets(other);

  await page.bringToFront();
  await openSets(player);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await setButton(player, "The corner, level 1: 0 of 16 done").click();
  const [{ board, best }, second] = easiest("corner");
  await expect(player.status).toHaveText(/^The corner, level 1: 1 of 16\. Find the best move\..* Row 1: .* Row 4: /);
  expect(await player.board()).toBe(board);

  await makeAMove(
    player,
    ["up", "right", "down", "left"].filter((direction) => direction !== best),
  );
  await expect(player.status).toHaveText(/^Moved .* Not the best move\. \w.+\.\s?$/);
  const judged = await player.board();
  await player.press("up", "right", "down", "left");
  expect(await player.board()).toBe(judged);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await player.press("Enter", best);
  await expect(player.status).toHaveText(/That is the best move! .* corner/);
  await player.press("Enter");
  expect(await player.board()).toBe(second.board);

  await player.button("New game").click();
  await player.dialogButton("Cancel").click();
  await player.button("Back to my game").click();
  expect({ board: await player.board(), score: await player.figure("score") }).toEqual(game);
  expect(await player.figure("best")).toBe(game.score);

  await other.page.bringToFront();
  await expect(setButton(other, "The corner, level 1: 1 of 16 done")).toBeVisible();
  await setButton(other, "Merging, level 1").click();
  await other.press(easiest("merge")[0].best);
  await expect.poll(async () => (await stored(player))["twenty48:practice"]).toMatch(/^{"done":\["\w{6}","\w{6}"\]}$/);
});

test("a scenario stands still for a host's pause, and its progress travels in the save @long", async ({
  page,
  site,
}) => {
  const [, , limit, board] = lines.find(([kind, goal]) => kind === "scenario" && goal === "corner");
  await page.setContent(`<iframe src="${site}?seed=1" width="400" height="680"></iframe>
    <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`);
  const player = new Player(page, site, page.frameLocator("iframe"));
  const send = (message) =>
    page.evaluate((data) => frames[0].postMessage({ source: "twenty48", ...data }, "*"), message);
  const heard = (type) => page.evaluate((wanted) => globalThis.heard.filter((each) => each.type === wanted), type);
  await player.loaded();
  // Before the part that can read it has loaded.
  const pieces = { practice: ['{"done":["oldone"]}'] };
  await send({ type: "load", data: JSON.stringify({ best: 0, settings: {}, pieces }) });

  await openSets(player);
  await setButton(player, "Back to the corner").click();
  await expect(panelOf(player)).toContainText(`${limit} moves left`);
  await send({ type: "pause" });
  await player.expectState("paused");
  await player.press("left", "up", "right", "down");
  await send({ type: "resume" });
  await player.expectState("playing");
  expect(await player.board()).toBe(board);

  await player.expectEngine("ready");
  // The hints do it nine times in ten.
  while ((await panelOf(player).getAttribute("data-standing")) !== "passed") {
    if ((await panelOf(player).getAttribute("data-standing")) === "failed") await player.button("Try again").click();
    await player.button("Hint").click();
    await expect(player.frame.locator("#play")).toHaveAttribute("data-hint", /\w/);
    await player.press(await player.frame.locator("#play").getAttribute("data-hint"));
  }
  const tiles = [...(await player.board())];
  expect([0, 3, 12, 15].map((cell) => tiles[cell])).toContain(tiles.toSorted().at(-1));
  const saved = async () => JSON.parse((await heard("save")).at(-1).data);
  await expect.poll(async () => JSON.parse((await saved()).pieces.practice[0]).done).toHaveLength(2);
  expect(await saved()).toMatchObject({ best: 0, pieces: { practice: [expect.stringContaining("oldone")] } });

  await send({ type: "newGame" });
  await expect(panelOf(player)).toBeHidden();
});
