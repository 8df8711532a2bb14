import { pathToFileURL } from "node:url";
import { gameFolder } from "twenty48/server";
import {
  boardIn,
  clickInto,
  expectCoachRatings,
  expectEngineHint,
  nearlyOver,
  openFramed,
  tellingBoard,
  test,
  untilPlaying,
  watchErrors,
} from "./hosts.mjs";
import { expect, keys, Player } from "./support.mjs";

const { board, best } = tellingBoard();
const fileUrl = pathToFileURL(`${gameFolder}/index.html`).href;

const openTop = async (page, url) => page.goto(url).then(() => untilPlaying(page));
const places = {
  "under a sub-path": (page, hosts) => openTop(page, `${hosts.game}?board=${board}`),
  "in a cross-origin frame": (page, hosts) => openFramed(page, hosts.publishFrame(`board=${board}`, "")),
  "in a sandbox without CORS": (page, hosts) => openFramed(page, hosts.publishFrame(`board=${board}`)),
  "from file://": (page) => openTop(page, `${fileUrl}?board=${board}`),
};

for (const [place, open] of Object.entries(places)) {
  test(`the game, engine and coach work ${place}, and ask nobody else for anything @canvas`, async ({
    page,
    context,
    hosts,
  }) => {
    const errors = watchErrors(page);
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));

    const game = await open(page, hosts);
    await expectEngineHint(game, best);
    await expect(game.locator("#canvas")).toBeVisible();
    await page.keyboard.press(keys[best]);
    await expect.poll(() => boardIn(game)).not.toBe(board);
    await expectCoachRatings(game);

    const own = [new URL(".", hosts.game).href, new URL(".", fileUrl).href, `${hosts.portalOrigin}/page-`, "blob:"];
    expect(asked.length).toBeGreaterThan(3);
    expect(asked.filter((url) => !own.some((start) => url.startsWith(start)))).toEqual([]);
    expect(errors).toEqual([]);
  });
}

test("the manual's frame says that it lacks the keyboard until it is clicked", async ({ page, hosts }) => {
  const game = await openFramed(page, hosts.publishExample("Embedding"));
  const start = await boardIn(game);
  await expect(game.locator("#notice")).toContainText("keyboard");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  expect(await boardIn(game)).toBe(start);

  await clickInto(game);
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expect.poll(() => boardIn(game)).not.toBe(start);

  await page.mouse.click(2, 2);
  await expect(game.locator("#notice")).toContainText("keyboard");
  await page.evaluate(() => document.querySelector("iframe").focus());
  await expect(game.locator("#notice")).not.toContainText("keyboard");
});

async function expectHostStill(page, action) {
  await page.evaluate(() => scrollTo(50, 50));
  await action();
  // Scrolling is animated, and starts late.
  await page.waitForTimeout(250);
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([50, 50]);
}

test("arrows never scroll the host: in play, blocked, paused or in a dialog", async ({ page, hosts }) => {
  const game = await openFramed(page, hosts.publishFrame("board=1000000000000000"));
  await clickInto(game);
  const press = async () => {
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight"])
      await page.keyboard.press(key);
  };
  await expectHostStill(page, press);
  await page.evaluate('send("pause")');
  await expect(game.locator("html")).toHaveAttribute("data-state", "paused");
  await expectHostStill(page, press);
  await page.evaluate('send("resume")');
  await game.getByRole("button", { name: "Settings" }).click();
  await expectHostStill(page, press);

  // The same keys in a frame without the game do scroll.
  await page.locator("iframe").evaluate((frame) => void (frame.srcdoc = "<input type=checkbox>"));
  await game.locator("body > input").focus();
  await press();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

test("a frame low on a long page never scrolls it: not by dialogs, the focus, the wheel or a key @long", async ({
  page,
  hosts,
}) => {
  // Only the frame's top shows, so whatever brought a control into view would scroll.
  await page.setViewportSize({ width: 600, height: 250 });
  const game = await openFramed(page, hosts.publishFrame(`board=${nearlyOver}`));
  const player = new Player(page, "", game);
  await page.evaluate('scrollTo(50, 50), document.querySelector("iframe").focus()');
  const settle = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 150))));
  const expectStill = async (after) => {
    await settle();
    expect(await page.evaluate(() => [scrollX, scrollY]), after).toEqual([50, 50]);
  };
  // Playwright's own click and focus would scroll.
  const press = async (name) => {
    await game
      .getByRole("button", { name })
      .last()
      .evaluate((button) => button.focus({ preventScroll: true }));
    await player.dialogReady();
    await player.press("Enter");
  };
  const tryEverything = async (place) => {
    await expectStill(`opening ${place}`);
    await page.mouse.move(250, 200);
    for (const turn of [[0, 3000], [0, 300], [300, 0], [0, -3000], [0, -300]]) await page.mouse.wheel(...turn); // prettier-ignore
    await expectStill(`the wheel in ${place}`);
  };
  const tryKeys = async (selector, ...more) => {
    await game
      .locator(selector)
      .first()
      .evaluate((control) => control.focus({ preventScroll: true }));
    await player.press("PageUp", "Home", "PageDown", "End", "PageDown", ...more);
    await expectStill(`keys on ${selector}`);
  };

  await tryEverything("the game");
  await tryKeys("#play", "Space");
  for (const name of ["How to play", "Settings"]) {
    await press(name);
    await tryEverything(name);
    await tryKeys("dialog[open] button", "down");
    await player.press("Escape");
    await expectStill(`closing ${name}`);
  }
  await press("Coach");
  await press("Solve a position");
  await expect(game.locator("#solve")).toBeVisible();
  await tryEverything("Solve");
  await player.press("Escape", "left");
  await tryEverything("the result");
  await press("Share");
  await press("Copy");
  await expectStill("Copy");
  await tryKeys("#share-text", "Space", "down");
  await player.press("Escape");
  await press("Review");
  await expect(game.locator("#review")).toBeVisible();
  await tryEverything("the review");
  await tryKeys("#review-slider", "Space");

  // The wheel still scrolls a dialog, and beside the frame the page.
  await player.press("Escape", "Escape");
  await press("How to play");
  await player.dialogReady();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => game.locator("#help").evaluate((help) => help.scrollTop)).toBeGreaterThan(0);
  await page.mouse.move(20, 20);
  await expect.poll(() => page.mouse.wheel(0, 100).then(() => page.evaluate(() => scrollY))).toBeGreaterThan(50);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a swipe moves, scrolls nothing, and gives the frame the keyboard", async ({ page, context, hosts }) => {
    const game = await openFramed(page, hosts.publishFrame("board=0000000000001000"));
    const devtools = await context.newCDPSession(page);
    const swipeUp = async (x, y) => {
      const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [{ x, y }]);
      for (let step = 1; step <= 6; step++) await touch("touchMove", [{ x, y: y - 20 * step }]);
      await touch("touchEnd", []);
    };
    await expectHostStill(page, async () => {
      await expect(async () => {
        await game.locator("#play").hover();
        expect(await game.locator("#play:hover").count()).toBe(1);
      }, "the frame gets input where it now stands").toPass();
      const { x, y, width, height } = await game.locator("#play").boundingBox();
      await swipeUp(x + width / 2, y + height / 2);
    });
    expect(await boardIn(game)).toMatch(/^1/);
    await page.keyboard.press("ArrowDown");
    await expect.poll(() => page.evaluate("heard.findLast(({ type }) => type === 'score').moves")).toBe(2);

    // The same gesture beside the frame does scroll.
    await swipeUp(700, 400);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});

/** What sticks out of the frame, or is too small to touch. */
function misfits() {
  const shown = [...document.querySelectorAll("#canvas, #score, #best, #controls button:not([hidden])")];
  const wrong = shown.filter((element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const least = element.id === "canvas" ? 150 : element.matches("button") ? 43.5 : 1;
    return (
      left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5 || Math.min(width, height) < least
    );
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [
    `${innerWidth}x${innerHeight}`,
    ...wrong.map(({ id, title }) => id || title),
    ...(scrolls ? ["scrolls"] : []),
  ];
}

test("it fits frames from 320x320 up, and follows resizing in mid-game @canvas", async ({ page, hosts }) => {
  await page.setViewportSize({ width: 1400, height: 1100 });
  const game = await openFramed(page, hosts.publishFrame(`board=${board}`));
  const sizes = "320x320 321x400 400x320 360x360 480x480 320x900 1200x320 500x560 640x480 800x600 960x960";
  for (const size of sizes.split(" ")) {
    const [width, height] = size.split("x").map((side) => `${side}px`);
    await page.locator("iframe").evaluate((frame, style) => void Object.assign(frame.style, style), { width, height });
    await expect.poll(() => game.locator("html").evaluate(misfits)).toEqual([size]);
  }
  expect(await boardIn(game)).toBe(board);
});

for (const allowed of [true, false]) {
  test(`Expand enlarges the board where full screen is ${allowed ? "allowed" : "forbidden"}`, async ({
    page,
    hosts,
  }) => {
    const errors = watchErrors(page);
    const attributes = `sandbox="allow-scripts" ${allowed ? 'allow="fullscreen"' : ""}`;
    const game = await openFramed(page, hosts.publishFrame("", attributes));
    await page.locator("iframe").evaluate((frame) => (frame.style.height = "420px"));
    await expect.poll(() => game.locator("html").evaluate(() => innerHeight)).toBe(420);
    const side = () => game.locator("#play").evaluate((play) => play.clientWidth);
    const before = await side();

    await game.getByRole("button", { name: "Expand" }).click();
    await expect.poll(side).toBeGreaterThan(before);
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(allowed);
    await game.getByRole("button", { name: "Expand" }).press("Enter");
    await expect.poll(side).toBe(before);

    // An advert of the host's has to show.
    await game.getByRole("button", { name: "Expand" }).click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(allowed);
    await page.evaluate(() => frames[0].postMessage({ source: "twenty48", type: "pause" }, "*"));
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
    expect(errors).toEqual([]);
  });
}

test("the manual's host keeps the best score and settings of a sandboxed game", async ({ page, hosts }) => {
  const game = await openFramed(page, hosts.publishExample("Embedding"));
  await page.evaluate('send("newGame", { seed: 42 })');
  await expect.poll(() => boardIn(game)).toBe("0010000000010000");
  await clickInto(game);
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(game.locator("#best")).toHaveText("8");
  await game.getByRole("button", { name: "Settings" }).click();
  await game.getByLabel("Direction buttons").check();
  const saved = () => page.evaluate(() => localStorage.getItem("2048"));
  await expect.poll(saved).toMatch(/direction|buttons/i);

  await page.reload();
  await untilPlaying(game);
  await expect(game.locator("#best")).toHaveText("8");
  await expect(game.getByLabel("Direction buttons")).toBeChecked();

  await page.evaluate('send("pause")');
  await expect(game.locator("html")).toHaveAttribute("data-state", "paused");
  await page.evaluate('send("resume")');
  await untilPlaying(game);
});

for (const [heading, key] of [
  ["Embedding", "2048"],
  ["The element", "twenty48-game"],
]) {
  test(`with the manual's code for "${heading}", a second tab never lowers the best @long`, async ({
    context,
    hosts,
  }) => {
    const address = hosts.publishExample(heading);
    const tabs = [];
    for (const page of [await context.newPage(), await context.newPage()]) {
      tabs.push(new Player(page, "", await openFramed(page, address)));
    }
    const [high, low] = tabs;
    const kept = () => low.page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);
    await clickInto(high.frame);
    await high.playRounds(24);
    const best = await high.figure("best");
    await expect.poll(async () => (await kept()).best).toBe(best);
    await high.page.close();

    await low.page.evaluate(() => {
      const { setItem } = Storage.prototype;
      window.written = [];
      Storage.prototype.setItem = function (key, data) {
        window.written.push(JSON.parse(data).best);
        setItem.call(this, key, data);
      };
    });
    await clickInto(low.frame);
    await low.button("Settings").click();
    await low.frame.getByLabel("Direction buttons").check();
    await expect.poll(kept).toMatchObject({ best, settings: { directionButtons: true } });
    expect(await low.page.evaluate("Math.min(...written)")).toBe(best);
    expect(await low.figure("best")).toBe(best);
  });
}

test("a shared link names the host's page, if the host gives one @long", async ({ page, hosts }) => {
  const share = `share=${encodeURIComponent("https://portal.example/play?game=7")}`;
  const linkAfterGame = async (game) => {
    await clickInto(game);
    await page.keyboard.press("ArrowLeft");
    await game.getByRole("button", { name: "Share", exact: true }).click();
    return game.locator("#share-text").inputValue();
  };
  const framed = await openFramed(page, hosts.publishFrame(`board=${nearlyOver}&${share}`));
  expect(await linkAfterGame(framed)).toMatch(/^https:\/\/portal\.example\/play\?game=7#replay=t48v1-/);
  // Without a host, the parameter may be a stranger's.
  const alone = await openTop(page, `${hosts.game}?board=${nearlyOver}&${share}`);
  expect(await linkAfterGame(alone)).toContain(`${hosts.game}#replay=`);
});

test("the trainer and the workshop run in a sandboxed frame @long", async ({ page, hosts }) => {
  await page.goto(hosts.publishFrame("endgame=ba93876354010201&formation=perimeter"));
  await expect(page.frameLocator("iframe").locator("#trainer")).toBeVisible();

  const game = await openFramed(page, hosts.publishFrame());
  await new Player(page, undefined, game).chooseFromCoach("Workshop");
  await game.locator("#workshop-depth").selectOption("1");
  await game.locator('[data-action="workshop-rank"]').click();
  await expect(game.locator("#rank-report")).not.toBeEmpty({ timeout: 30_000 });
});
