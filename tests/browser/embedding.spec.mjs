import { pathToFileURL } from "node:url";
import { gameFolder } from "twenty48/server";
import {
  boardIn,
  clickInto,
  expectCoachRatings,
  expectEngineHint,
  openFramed,
  tellingBoard,
  test,
  untilPlaying,
  watchErrors,
} from "./hosts.mjs";
import { expect, keys } from "./support.mjs";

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
  test(`the game, engine and coach work ${place}, and ask nobody else for anything`, async ({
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
  await game.getByRole("button", { name: "Settings" }).click();
  await expectHostStill(page, press);

  // The same keys in a frame without the game do scroll.
  await page.locator("iframe").evaluate((frame) => void (frame.srcdoc = "<input type=checkbox>"));
  await game.locator("body > input").focus();
  await press();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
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
  const shown = [...document.querySelectorAll("#canvas, #score, #best, #controls button")];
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

test("it fits frames from 320x320 up, and follows resizing in mid-game", async ({ page, hosts }) => {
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
    expect(errors).toEqual([]);
  });
}

test("the manual's host keeps the best score and settings of a sandboxed game", async ({ page, hosts }) => {
  const game = await openFramed(page, hosts.publishExample("Keeping the best score"));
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

  await page.evaluate("setBreak(true)");
  await expect(game.locator("html")).toHaveAttribute("data-state", "paused");
  await page.evaluate("setBreak(false)");
  await untilPlaying(game);
});
