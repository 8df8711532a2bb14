import { replay } from "../../examples/records.ts";
import { codeOf } from "../node/support/games.mjs";
import { expect, keys, test } from "./support.mjs";

const lone = "?seed=1&board=0000050000000000";
const landsIn = { up: 1, right: 7, down: 13, left: 4 };

async function expectMoved(player, direction) {
  await expect.poll(async () => (await player.board()).indexOf("5")).toBe(landsIn[direction]);
  expect((await player.board()).replaceAll("0", "")).toHaveLength(2);
  await player.press("z");
}

async function expectStill(player) {
  // Touch moves are delivered with the next frame.
  await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  expect(await player.board()).toBe("0000050000000000");
}

test("arrows, WASD and the direction buttons all move", async ({ player }) => {
  await player.open(lone);
  for (const [direction, letter] of Object.entries({ up: "w", right: "d", down: "s", left: "a" })) {
    for (const key of [keys[direction], letter]) {
      await player.press(key);
      await expectMoved(player, direction);
    }
    await player.button(`Move ${direction}`).press("Enter");
    await expectMoved(player, direction);
  }
});

// What each layout types in the places of QWERTY's W, D, S and A, and where it has its H and U.
const layouts = {
  QWERTY: { moves: "wdsa", hint: ["KeyH", "h"], undo: ["KeyU", "u"] },
  AZERTY: { moves: "zdsq", hint: ["KeyH", "h"], undo: ["KeyU", "u"] },
  QWERTZ: { moves: "wdsa", hint: ["KeyH", "h"], undo: ["KeyU", "u"] },
  Dvorak: { moves: ",eoa", hint: ["KeyJ", "h"], undo: ["KeyF", "u"] },
  // Its keys bear QWERTY's letters too.
  Cyrillic: { moves: "цвыф", hint: ["KeyH", "р"], undo: ["KeyU", "г"] },
};

test("the keys do what How to play says, on every layout", async ({ player, page }) => {
  await player.open(lone);
  const said = await page.locator("#help ul").first().textContent();
  expect(said).toContain("where a QWERTY keyboard has W A S D");
  expect(said.match(/press [A-Z]\b.*?\./g)).toEqual(["press H.", "press U."]);

  const cdp = await page.context().newCDPSession(page);
  const press = (code, key) => cdp.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
  for (const [name, { moves, hint, undo }] of Object.entries(layouts)) {
    for (const [index, direction] of ["up", "right", "down", "left"].entries()) {
      await press(`Key${"WDSA"[index]}`, moves[index]);
      expect((await player.board()).indexOf("5"), `${name}, ${direction}`).toBe(landsIn[direction]);
      await press(...undo);
      expect(await player.board(), `${name}, undo`).toBe("0000050000000000");
    }
    await press(...hint);
    await expect(player.status, `${name}, hint`).toHaveText(/^Hint/);
  }
});

test("shortcuts stay the browser's, and a held key moves once", async ({ player, page }) => {
  await player.open(lone);
  await page.evaluate(() => addEventListener("keydown", (event) => (window.prevented ||= event.defaultPrevented)));
  await player.press("Control+a", "Alt+ArrowUp", "Meta+s", "Control+Shift+z");
  await expectStill(player);
  expect(await page.evaluate(() => window.prevented)).toBe(false);
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("ArrowRight");
  await expectMoved(player, "right");
});

test("twenty quick presses make twenty moves, also after a button was clicked", async ({ player, page }) => {
  const presses = Array.from({ length: 20 }, (_, index) => ["left", "up", "right", "down"][index % 4]);
  await player.open("?seed=3");
  for (const direction of presses) {
    await player.press(direction);
    await expect(player.status).toHaveText(new RegExp(`^Moved ${direction}`));
  }
  const patient = await player.board();
  const actions = presses.map((name) => Object.keys(keys).indexOf(name));
  expect(patient).toBe(codeOf(replay({ seed: 3, start: "n", actions })));

  await player.open("?seed=3");
  await player.button("Hint").click();
  const cdp = await page.context().newCDPSession(page);
  await Promise.all(presses.map((name) => cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key: keys[name] })));
  expect(await player.board()).toBe(patient);
  await player.expectPictureToMatchTable();
});

test("a mouse or a pen can swipe", async ({ player, page }) => {
  await player.open(lone);
  const { x, y } = await player.centre();
  const cdp = await page.context().newCDPSession(page);
  for (const pointerType of ["mouse", "pen"]) {
    const send = (type, right, buttons) =>
      cdp.send("Input.dispatchMouseEvent", { type, x: x + right, y, button: "left", buttons, pointerType });
    await send("mousePressed", 0, 1);
    await send("mouseMoved", 50, 1);
    await expectMoved(player, "right");
    await send("mouseReleased", 50, 0);
    await expectStill(player);
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });
  test.beforeEach(({ player }) => player.open(lone));

  test("each swipe moves, and neither scrolls nor zooms", async ({ player, page }) => {
    for (const direction of Object.keys(keys)) {
      await player.swipe(direction);
      await expectMoved(player, direction);
    }
    await player.touch("touchStart", [-20, 0], [20, 0]);
    await player.touch("touchMove", [-120, 0], [120, 0]);
    await player.touch("touchEnd");
    await expectStill(player);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
  });

  test("a swipe fires before the finger lifts, and only once", async ({ player }) => {
    await player.touch("touchStart", [0, 0]);
    await player.touch("touchMove", [-30, 2]);
    await expectMoved(player, "left");
    await player.touch("touchMove", [-30, 120]);
    await player.touch("touchEnd");
    await expectStill(player);
  });

  test("a tap, a cancelled touch and a swipe from a button move nothing", async ({ player }) => {
    await player.touch("touchStart", [0, 0]);
    await player.touch("touchMove", [4, 5]);
    await player.touch("touchEnd");
    await player.touch("touchStart", [0, 0]);
    await player.touch("touchMove", [25, 22]);
    await player.touch("touchCancel");
    const down = (await player.button("Undo").boundingBox()).y + 20 - (await player.centre()).y;
    await player.trace([-120, -60, 0].map((right) => [right, down]));
    await expectStill(player);
  });

  test("a swipe may start above or below the board", async ({ player, page }) => {
    const { y } = await player.centre();
    const notice = await page.locator("#notice").boundingBox();
    for (const start of [4 - y, notice.y + 4 - y, 736 - y]) {
      await player.trace([60, 30, 0, -30].map((right) => [right, start]));
      await expectMoved(player, "left");
    }
    await player.trace([0, 30, 60, 90].map((down) => [0, 4 - y + down]));
    await expectMoved(player, "down");
    await player.trace([0, 30, 60, 90].map((up) => [0, 736 - y - up]));
    await expectMoved(player, "up");
  });

  test("a hook, an arc and a slow drag go the way that was meant", async ({ player }) => {
    const steps = (count, at) => Array.from({ length: count + 1 }, (_, step) => at(step / count));
    const hook = [...steps(4, (share) => [60, 26 * share]), ...steps(8, (share) => [60 - 130 * share, 26])];
    await player.trace(hook);
    await expectMoved(player, "left");
    // It sets off straight up.
    await player.trace(steps(12, (share) => [-70 * Math.cos(2.4 * share), -70 * Math.sin(2.4 * share)]));
    await expectMoved(player, "right");
    await player.trace(steps(30, (share) => [12 * share, 60 * share]));
    await expectMoved(player, "down");
  });

  test("rotating in mid-swipe or mid-animation loses nothing", async ({ player, page }) => {
    await player.touch("touchStart", [0, 0]);
    await page.setViewportSize({ width: 740, height: 360 });
    await expectStill(player);
    await player.touch("touchMove", [0, -60]);
    await player.touch("touchEnd");
    await expectStill(player);
    await player.swipe("down");
    await page.setViewportSize({ width: 360, height: 740 });
    await player.expectPictureToMatchTable();
    await expectMoved(player, "down");
  });
});
