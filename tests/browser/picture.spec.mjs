import { expect, test } from "./support.mjs";

/** The box round the pixels of a cell's number, as shares of the cell. */
function numberBox({ image }, cell, colour) {
  const wanted = colour.match(/\d+/g).map(Number);
  const [left, top, side] = [0.024 + 0.244 * (cell % 4), 0.024 + 0.244 * (cell >> 2), 0.22].map((n) => n * image.width);
  const columns = [];
  for (let y = Math.round(top + side * 0.3); y < top + side * 0.65; y++) {
    for (let x = Math.round(left); x < left + side; x++) {
      const start = 4 * (y * image.width + x);
      if (wanted.every((channel, index) => Math.abs(image.data[start + index] - channel) < 6)) columns.push(x);
    }
  }
  return { from: (Math.min(...columns) - left) / side, to: (Math.max(...columns) + 1 - left) / side };
}

for (const theme of ["light", "dark"]) {
  test(`every tile is painted in its colour with a centred number that fits: ${theme}`, async ({ player, page }) => {
    for (const board of ["123456789abcdef0", "gh00000000000000"]) {
      await player.open(`?board=${board}&theme=${theme}`);
      await expect(page.locator("#board")).toHaveCSS("opacity", "0");
      await player.expectPictureToMatchTable();
      await expect(async () => {
        const pixels = await player.pixels();
        const colours = await page
          .locator("#board td")
          .evaluateAll((all) => all.map((td) => getComputedStyle(td).color));
        for (let cell = 0; board[cell] !== "0"; cell++) {
          const { from, to } = numberBox(pixels, cell, colours[cell]);
          expect([from > 0.06, to < 0.94, to - from > 0.2, Math.abs(from + to - 1) < 0.06]).not.toContain(false);
        }
      }).toPass();
    }
  });
}

test("tiles pass through the cells between, and no frame is drawn at rest", async ({ player, page }) => {
  await page.addInitScript(() => {
    const draw = WebGL2RenderingContext.prototype.drawElements;
    window.drawn = [];
    WebGL2RenderingContext.prototype.drawElements = function (...details) {
      draw.apply(this, details);
      const pixel = new Uint8Array(4);
      const side = this.drawingBufferWidth;
      this.readPixels(Math.round(side * 0.378), Math.round(side * 0.946), 1, 1, this.RGBA, this.UNSIGNED_BYTE, pixel);
      window.drawn.push(pixel.subarray(0, 3).join());
    };
  });
  await page.clock.install();
  await player.open("?seed=1&board=0005000000000000");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.clock.runFor(500);
  const takeFrames = () => page.evaluate(() => window.drawn.splice(0));
  await takeFrames();

  await player.press("left");
  await page.clock.runFor(500);
  const blue = "42,104,224";
  const frames = await takeFrames();
  expect(frames).toContain(blue);
  expect(frames.at(-1)).not.toBe(blue);

  await page.clock.runFor(2000);
  expect(await takeFrames()).toEqual([]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(player.html).toHaveClass(/reduced-motion/);
  await page.clock.runFor(100);
  await takeFrames();
  await player.press("right");
  await page.clock.runFor(500);
  expect(await takeFrames()).toHaveLength(1);
});

test("points rise from the score", async ({ player, page }) => {
  await player.open("?board=1122000000000000");
  const gain = await page.locator("#gain").evaluate((element) => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    const [rise] = element.getAnimations();
    const topAt = (time) => ((rise.currentTime = time), element.getBoundingClientRect().top);
    return { text: getComputedStyle(element, "::before").content, rises: topAt(0) > topAt(400) };
  });
  expect(gain).toEqual({ text: '"+12"', rises: true });
});

test("the canvas has one pixel for each of the screen's", async ({ player, page }) => {
  await player.open();
  const cdp = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, width] of [
    [1.25, 411],
    [3, 360],
    [1, 500],
  ]) {
    await player.press("left", "right");
    await cdp.send("Emulation.setDeviceMetricsOverride", { width, height: 740, deviceScaleFactor, mobile: false });
    const excess = (canvas, ratio) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * ratio);
    await expect.poll(() => page.locator("#canvas").evaluate(excess, deviceScaleFactor)).toBeLessThanOrEqual(1);
  }
});

/** What is off the screen, overlapping, or too small to touch. */
function layoutFaults(inset) {
  const faults = [];
  const board = document.querySelector("#board").getBoundingClientRect();
  const shown = "#board, .figures dd, #notice, #controls button, .direction-buttons #pad button";
  for (const element of document.querySelector("main").querySelectorAll(shown)) {
    const box = element.getBoundingClientRect();
    const name = element.id || element.textContent.trim();
    if (Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < inset - 0.5)
      faults.push(`${name} is outside`);
    if (element.scrollWidth > box.width + 1 && element.matches("button")) faults.push(`${name} is cut off`);
    if (element.matches("button") && Math.min(box.width, box.height) < 43.99) faults.push(`${name} is small`);
    const beside = box.left >= board.right - 0.5;
    if (name !== "board" && !beside && box.bottom > board.top + 0.5 && box.top < board.bottom - 0.5)
      faults.push(`${name} overlaps`);
    if (element.matches("button") && innerWidth > innerHeight * 1.4 && !beside) faults.push(`${name} is not beside`);
  }
  if (Math.abs(board.width - board.height) > 1) faults.push("the board is not square");
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
}

test("everything fits from 320x320 to 4K, with the largest score and the direction buttons", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem("twenty48:best", "3932100");
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await player.open();
  const sizes = [
    "320x320",
    "320x480",
    "320x568",
    "568x320",
    "420x320",
    "360x740",
    "500x500",
    "640x480",
    "740x360",
    "768x1024",
    "1024x768",
    "1280x720",
    "3840x2160",
  ];
  for (const directionButtons of [false, true]) {
    for (const size of sizes) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(layoutFaults, 0), `${size}, buttons ${directionButtons}`).toEqual([]);
    }
    await page.setViewportSize({ width: 480, height: 720 });
    await player.button("Settings").click();
    await page.getByLabel("Direction buttons").check();
    await player.press("Escape");
  }
});

test("everything stays inside a notched screen's safe area", async ({ player, page }) => {
  await player.open();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 34, right: 34, bottom: 34, left: 34 } });
  for (const viewport of [
    { width: 844, height: 390 },
    { width: 390, height: 700 },
  ]) {
    await page.setViewportSize(viewport);
    expect(await page.evaluate(layoutFaults, 34)).toEqual([]);
  }
});

test("a cramped board suggests Expand, which enlarges it", async ({ player, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await player.open();
  await expect(page.locator("#notice")).toContainText("Try Expand");
  const side = async () => (await page.locator("#board").boundingBox()).width;
  const before = await side();
  await player.button("Expand").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await side()).toBeGreaterThan(before);
  await player.button("Expand").click();
  await expect.poll(side).toBe(before);
});

test("the empty board shows before the game has loaded, and nothing shifts", async ({ player, page, site }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/game.*.js", (route) => released.then(() => route.continue()));
  await page.goto(`${site}?seed=1`, { waitUntil: "domcontentloaded" });
  await player.expectState("loading");
  await player.expectPictureToMatchTable();
  const boxes = () =>
    page
      .locator("#board, #score, main button")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await boxes();
  release();
  await player.expectState("playing");
  expect(await boxes()).toEqual(before);
});
