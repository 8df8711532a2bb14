// Thumbs, remotes and gamepads, and what phones do to a page.
import { lose, play } from "./coach-support.mjs";
import { expect, hintText, test } from "./support.mjs";

const open = "?seed=1&board=0000012003400000";

/** Real touch events. Each finger is [id, x, y] in the viewport, and a `touchEnd` names the one that lifts. */
async function touchScreen(page) {
  const cdp = await page.context().newCDPSession(page);
  return (type, ...fingers) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([id, x, y]) => ({ id, x, y })) });
}

async function movesOf(page) {
  await page.evaluate(() => {
    window.moves = [];
    const note = () => window.moves.push(/Moved (\w+)/.exec(document.getElementById("status").textContent)?.[1]);
    addEventListener("swipe", note);
  });
  return () => page.evaluate(() => window.moves);
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 740 } });

  test("a resting thumb stops no swipe, two thumbs both move in order, and a pinch moves nothing", async ({
    player,
    page,
  }) => {
    await player.open(open);
    const [touch, moves, { y }] = [await touchScreen(page), await movesOf(page), await player.centre()];
    const thumb = [0, 3, y + 100];
    await touch("touchStart", thumb);
    await touch("touchStart", thumb, [1, 200, y]);
    for (const x of [230, 260, 290]) await touch("touchMove", thumb, [1, x, y]);
    await touch("touchEnd", [1, 290, y]);
    await touch("touchEnd");
    await expect.poll(moves).toEqual(["right"]);

    await touch("touchStart", [0, 100, y]);
    for (const down of [30, 60]) await touch("touchMove", [0, 100, y + down]);
    await touch("touchStart", [0, 100, y + 60], [1, 300, y]);
    await touch("touchEnd", [0, 100, y + 60]);
    for (const x of [270, 240]) await touch("touchMove", [1, x, y]);
    await touch("touchEnd");
    await expect.poll(moves).toEqual(["right", "down", "left"]);

    const board = await player.board();
    await touch("touchStart", [0, 170, y], [1, 220, y]);
    for (const out of [35, 70, 105]) await touch("touchMove", [0, 170 - out, y], [1, 220 + out, y]);
    await touch("touchEnd");
    await player.press("u", "u");
    expect(await player.board()).not.toBe(board);
    expect(await moves()).toHaveLength(3);
  });

  test("a touch at the screen's side is cancelled, so that it is not Back, and still swipes", async ({
    player,
    page,
  }) => {
    await player.open(open);
    const [touch, moves, { y }] = [await touchScreen(page), await movesOf(page), await player.centre()];
    await page.evaluate(() => addEventListener("touchstart", (event) => (window.cancelled = event.defaultPrevented)));
    await touch("touchStart", [0, 14, y]);
    for (const x of [44, 74]) await touch("touchMove", [0, x, y]);
    await touch("touchEnd");
    await expect.poll(moves).toEqual(["right"]);
    expect(await page.evaluate(() => window.cancelled)).toBe(true);
    await player.button("Undo").tap({ position: { x: 4, y: 20 } });
    await expect(player.status).toContainText("Undone", { ignoreCase: true });
  });

  test("a swipe may begin on the lesson's link, which covers no button", async ({ player, page }) => {
    for (const viewport of [
      { width: 390, height: 740 },
      { width: 320, height: 568 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(viewport);
      await page.addInitScript(() => localStorage.clear());
      await player.open("?lang=en");
      await play(player, 4);
      const [link, hint] = [
        await page.locator("#offer button").boundingBox(),
        await player.button("Hint").boundingBox(),
      ];
      expect(link.y + link.height).toBeLessThanOrEqual(hint.y);
    }
    const [touch, { x, y, width }] = [await touchScreen(page), await page.locator("#offer button").boundingBox()];
    await touch("touchStart", [0, x + width / 2, y + 20]);
    for (const right of [30, 60]) await touch("touchMove", [0, x + width / 2 + right, y + 20]);
    await touch("touchEnd");
    await expect(player.status).toContainText(/right/i);
    await expect(page.locator("#exercise")).toHaveCount(0);
  });

  test("on an iPad Expand asks for no full screen, and without vibration there is no such setting", async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      window.GestureEvent = Event;
      Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
      delete Navigator.prototype.vibrate;
      Element.prototype.requestFullscreen = () => (window.asked = true);
    });
    await player.open();
    await player.button("Expand").tap();
    await expect(player.html).toHaveClass(/expanded/);
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    await expect(page.locator("[name=vibration]")).toHaveCount(0);
  });
});

test("a dialog gets its entry in the history only from a gesture", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "userActivation", { value: { isActive: false } }));
  await player.open("?seed=1&board=aa00000000000000");
  await player.press("left");
  await player.dialogReady();
  expect(await page.evaluate(() => history.state)).toBeNull();
  await page.evaluate(() => (navigator.userActivation.isActive = true));
  await page.locator("#result-figures").click();
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await player.expectState("won");
});

test("a discarded tab says so, and Autoplay keeps the screen on while it runs", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(document, "wasDiscarded", { value: true });
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => void window.locks-- });
  });
  await player.open();
  await expect(page.locator("#problem")).toContainText("The browser closed this tab");
  await player.chooseFromCoach(/^Autoplay/);
  for (const locks of [1, 0]) {
    await page.locator("#autoplay-toggle").click();
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(locks);
  }
});

test("Control+Z and Command+Z undo", async ({ player }) => {
  await player.open(open);
  for (const keys of ["Control+z", "Meta+z"]) {
    await player.press("left", "Control+Shift+z");
    expect(await player.board()).not.toBe(open.slice(-16));
    await player.press(keys);
    expect(await player.board()).toBe(open.slice(-16));
  }
});

function withGamepad() {
  window.pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
}

async function pressOnGamepad(page, key) {
  const button = { Enter: 0, up: 12, down: 13, left: 14, right: 15 }[key];
  for (const pressed of [true, false]) {
    await page.evaluate(
      async (change) => {
        window.pad.buttons[change.button].pressed = change.pressed;
        for (const wait of [requestAnimationFrame, requestAnimationFrame]) await new Promise(wait);
      },
      { button, pressed },
    );
  }
}

for (const device of ["a television's remote", "a gamepad"]) {
  test(`a whole visit works with ${device}`, async ({ player, page }) => {
    await page.addInitScript(withGamepad);
    const loaded = page.waitForResponse(/\/remote\./);
    await player.open(open);
    await loaded;
    await player.expectEngine("ready");
    const press = (key) => (device === "a gamepad" ? pressOnGamepad(page, key) : player.press(key));
    const reach = async (selector, way = "down") => {
      for (
        let step = 0;
        step < 30 && !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
        step++
      )
        await press(way);
      await expect(page.locator(selector).first()).toBeFocused();
    };
    const choose = async (selector) => {
      await press("Enter");
      await reach(selector, "right");
      await press("Enter");
    };

    await press("left");
    expect(await player.board()).not.toBe(open.slice(-16));
    await choose('#controls [data-action="undo"]');
    expect(await player.board()).toBe(open.slice(-16));
    await choose('#controls [data-action="hint"]');
    await expect(page.locator("#notice")).toHaveText(hintText("\\w+"));

    await choose('[data-dialog="settings"]');
    await player.dialogReady();
    await reach("[name=sound]");
    await press("Enter");
    await reach("#theme");
    for (const key of ["right", "right"]) await press(key);
    await expect(player.html).toHaveAttribute("data-theme", "dark");
    await expect(page.locator("[name=sound]")).not.toBeChecked();
    await reach('#settings [data-action="close"]', "up");
    await press("Enter");

    await choose('[data-action="new-game"]');
    expect((await player.board()).replaceAll("0", "")).toHaveLength(2);
    await lose(player);
    await reach('#result [data-action="review"]');
    await reach("#result-again", "up");
    await press("Enter");
    await player.expectState("playing");
    for (const key of ["left", "up"]) await press(key);
    await expect(player.button("Undo")).toBeEnabled();
  });
}
