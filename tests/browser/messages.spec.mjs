// The message protocol of docs/embedding.md, between a host and a sandboxed frame.
import { readFileSync } from "node:fs";
import { expectedVerdict } from "../node/support/games.mjs";
import { boardIn, clickInto, countSounds, nearlyOver, nearlyWon, openFramed, test, watchErrors } from "./hosts.mjs";
import { expect, keys, Player } from "./support.mjs";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

const send = (page, type, fields = {}) => page.evaluate(`send(${JSON.stringify(type)}, ${JSON.stringify(fields)})`);
const typesOf = (messages) => messages.map(({ type }) => type).filter((type) => type !== "save");

/** Every message since the last call. Messages keep their order, so the answer to getState marks the end. */
async function hear(page) {
  await send(page, "getState");
  await page.waitForFunction("heard.some(({ type }) => type === 'state')");
  const messages = await page.evaluate("heard.splice(0)");
  return { state: messages.pop(), messages };
}

async function open(page, hosts, query) {
  const game = await openFramed(page, hosts.publishFrame(query));
  await clickInto(game);
  return game;
}

test("ready comes first, and score follows every changed board", async ({ page, hosts }) => {
  await open(page, hosts, "seed=42");
  const first = await hear(page);
  expect(first.messages[0]).toEqual({ source: "twenty48", type: "ready", version });
  expect(first.state).toMatchObject({ board: "0010000000010000", state: "playing", score: 0, maxTile: 2, moves: 0 });

  // The second left is blocked.
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown", "u"])
    await page.keyboard.press(key);
  const { messages } = await hear(page);
  expect(typesOf(messages)).toEqual(["start", "score", "score", "score", "score", "score"]);
  expect(messages.filter(({ type }) => type === "score").slice(-2)).toMatchObject([
    { source: "twenty48", score: 8, best: 8, maxTile: 8, moves: 4, practice: false, seed: 42 },
    { score: 0, best: 8, maxTile: 4, moves: 3 },
  ]);

  await send(page, "newGame", { seed: 42 });
  const again = await hear(page);
  expect(again.state).toMatchObject({ board: "0010000000010000", best: 8 });
  expect(again.messages).toContainEqual(expect.objectContaining({ type: "score", moves: 0 }));
});

test("a whole game ends with a record that verifies, and start and stop alternate @long", async ({ page, hosts }) => {
  await open(page, hosts, "seed=7");
  const all = [];
  for (let round = 0; !typesOf(all).includes("over"); round++) {
    for (let key = 0; key < 24; key++) await page.keyboard.press(Object.values(keys)[key % 4]);
    if (round === 0) await send(page, "pause").then(() => send(page, "resume"));
    all.push(...(await hear(page)).messages);
  }
  const over = all.find(({ type }) => type === "over");
  const { score, moves, maxTile } = over;
  expect(over).toMatchObject({ seed: 7, assisted: false, practice: false, best: score });
  expect(expectedVerdict(over.record)).toMatchObject({ valid: true, over: true, score, moves, maxTile, seed: 7 });
  expect(typesOf(all).filter((type) => /start|stop/.test(type))).toEqual(["start", "stop", "start", "stop"]);
});

for (const [help, presses] of Object.entries({ nothing: [], "a hint": ["h"], "an undo": ["ArrowDown", "u"] })) {
  test(`win carries the record of a game helped by ${help}`, async ({ page, hosts }) => {
    const game = await open(page, hosts, `board=${nearlyWon}`);
    for (const key of presses) await page.keyboard.press(key);
    if (help === "a hint") await expect(game.locator("#status")).toContainText("Hint:");
    await page.keyboard.press("ArrowLeft");
    const { messages, state } = await hear(page);
    const win = messages.find(({ type }) => type === "win");
    const facts = { score: 2048, maxTile: 2048, moves: 1, practice: true, assisted: presses.length > 0 };
    expect(win).toMatchObject({ ...facts, best: 0 });
    expect(expectedVerdict(win.record)).toMatchObject({ ...facts, board: state.board });
    expect(state.state).toBe("won");
  });
}

test("the host's pause is total, and ends with everything as it was", async ({ page, hosts }) => {
  const game = await open(page, hosts, `board=${nearlyOver}`);
  const player = new Player(page, "", game);
  await player.chooseFromCoach("Solve a position");
  await player.dialogReady();
  await game.locator("#solve-text").fill("2 4");
  const scrolled = () => game.locator("#solve").evaluate((dialog) => dialog.scrollTop);
  const scrolledBefore = await scrolled();
  await send(page, "pause");
  await expect(game.locator("#paused")).toBeVisible();

  // Only now, since reaching a control may have scrolled the host's page.
  await page.evaluate("scrollTo(0, 0)");
  const controls = await game.locator("#controls button:not([hidden])").all();
  const places = (await Promise.all(controls.map((control) => control.boundingBox()))).map(({ x, y }) => [
    x + 20,
    y + 20,
  ]);
  await player.html.evaluate(() => addEventListener("pointerdown", () => (self.wasPressed = true)));
  // A click that Chromium gives to the host would prove nothing, and take the keyboard.
  const clickFrame = (place) =>
    expect(async () => {
      await page.mouse.click(...place);
      expect(await player.html.evaluate(() => [self.wasPressed, delete self.wasPressed, document.hasFocus()])).toEqual([
        true,
        true,
        true,
      ]);
    }).toPass();
  for (const place of places) await clickFrame(place);
  await player.press("Escape", "Enter", "Space", "left", "h", "x", "Tab");
  await game.locator("body").evaluate((body) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1234000000000000");
    body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(player.dialog).toHaveCount(0);
  await expect(player.html).not.toHaveClass(/expanded/);
  expect((await hear(page)).state).toMatchObject({ state: "paused", board: nearlyOver });

  // The host's resume does not end the dialog's own pause.
  await clickFrame(places[0]);
  await send(page, "resume");
  expect((await hear(page)).state.state).toBe("paused");
  await expect(game.locator("#solve-text")).toHaveValue("2 4");
  await expect(game.locator("#solve-text")).toBeFocused();
  expect(await scrolled()).toBe(scrolledBefore);
  await player.press("Escape");
  await expect(game.locator("#play")).toBeFocused();
  await player.press("left");
  expect((await hear(page)).state).toMatchObject({ state: "over", score: 16 });

  await send(page, "newGame");
  expect((await hear(page)).state).toMatchObject({ state: "playing", score: 0, practice: false });
  await expect(game.getByRole("dialog")).toHaveCount(0);
});

test("mute silences the game, and leaves the player's setting alone", async ({ page, hosts }) => {
  const soundsIn = await countSounds(page);
  const game = await open(page, hosts, "board=1122112211221122");
  const sounds = () => soundsIn(game);
  await send(page, "mute", { muted: true });
  await hear(page);
  await page.keyboard.press("ArrowLeft");
  expect((await hear(page)).messages.map(({ type }) => type)).toEqual(["start", "score"]);
  expect(await sounds()).toBe(0);

  await send(page, "mute", { muted: false });
  await hear(page);
  await page.keyboard.press("ArrowUp");
  await expect.poll(sounds).toBeGreaterThan(0);
});

test("a message that is malformed, unknown or not from the parent changes nothing", async ({ page, hosts }) => {
  const errors = watchErrors(page);
  const game = await open(page, hosts, "seed=42");
  const before = (await hear(page)).state;
  const pause = { source: "twenty48", type: "pause" };
  const wrong = [
    ...[-1, 1.5, 2 ** 32, "5", NaN, {}].map((seed) => ({ type: "newGame", seed })),
    ...[undefined, 5, "{", "null", "[]", '{"best":1e999}'].map((data) => ({ type: "load", data })),
    ...["explode", "constructor", "score", ["pause"], undefined].map((type) => ({ type })),
    { type: "mute", muted: "yes" },
  ].map((fields) => ({ source: "twenty48", ...fields }));
  const strange = [null, 5, JSON.stringify(pause), [pause], { type: "pause" }, { ...pause, source: "other" }];
  await page.evaluate((all) => all.forEach((data) => frames[0].postMessage(data, "*")), [...wrong, ...strange]);

  await game.locator("html").evaluate((_, data) => postMessage(data, "*"), pause);
  await page.evaluate(async (data) => {
    const sibling = document.createElement("iframe");
    sibling.srcdoc = `<script>parent.frames[0].postMessage(${JSON.stringify(data)}, "*")</script>`;
    await new Promise((resolve) => document.body.appendChild(sibling).addEventListener("load", resolve));
  }, pause);

  const { state, messages } = await hear(page);
  expect(state).toEqual(before);
  expect(messages.filter(({ type }) => type !== "error")).toEqual([]);
  expect(errors).toEqual([]);
});

test("an older save never lowers the best score", async ({ page, hosts }) => {
  await open(page, hosts, "seed=42");
  const play = async (directions) => {
    for (const direction of directions) await page.keyboard.press(keys[direction]);
    const { messages, state } = await hear(page);
    return { data: messages.findLast(({ type }) => type === "save").data, best: state.best };
  };
  const older = await play(["left", "down", "right", "down"]);
  const newer = await play(["left", "down", "right", "down"]);
  expect(newer.best).toBeGreaterThan(older.best);
  await send(page, "load", { data: older.data });
  expect((await hear(page)).state.best).toBe(newer.best);
});

test("?origin= lets the named host through", async ({ page, hosts }) => {
  await open(page, hosts, `origin=${encodeURIComponent(`${hosts.portalOrigin}/some/page`)}`);
  expect(typesOf((await hear(page)).messages)).toContain("ready");
});

for (const origin of ["https://portal.example", "*", "null", ""]) {
  test(`with ?origin=${origin} another host hears nothing and is not obeyed`, async ({ page, hosts }) => {
    const game = await open(page, hosts, `seed=42&origin=${origin}`);
    await game.locator("html").evaluate(() => {
      window.arrived = new Promise((resolve) => addEventListener("message", () => resolve()));
    });
    await send(page, "pause");
    await game.locator("html").evaluate(() => window.arrived);
    await page.keyboard.press("ArrowLeft");
    await expect.poll(() => boardIn(game)).toBe("1000200010000000");

    await game.locator("html").evaluate(() => parent.postMessage("last", "*"));
    await expect.poll(() => page.evaluate("heard")).toEqual(["last"]);
  });
}
