import { findPainter, preparePainter } from "./painter.ts";
import { expect, test } from "./support.mjs";

test.use({ paints: true });

/** The box round the pixels of a cell's number, as shares of the cell. */
function numberBox({ image }, cell, colour) {
  const wanted = colour.match(/\d+/g).map(Number);
  const [left, top, side] = [0.024 + 0.244 * (cell % 4), 0.024 + 0.244 * (cell >> 2), 0.22].map((n) => n * image.width);
  const columns = [];
  for (let y = Math.round(top + side * 0.3); y < top + side * 0.65; y++) {
    for (let x = Math.round(left + side * 0.03); x < left + side * 0.97; x++) {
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

/** Notes the colour at this place on the canvas in every frame, as "r,g,b". Frames are 16 ms apart, whatever the load. */
function watchFrames(page, across, down) {
  const watch = (place) => {
    Object.assign(self, { drawn: [], framesDue: 0 });
    const draw = WebGL2RenderingContext.prototype.drawElements;
    WebGL2RenderingContext.prototype.drawElements = function (...details) {
      draw.apply(this, details);
      const pixel = new Uint8Array(4);
      const [x, y] = place.map((share) => Math.round(share * this.drawingBufferWidth));
      this.readPixels(x, y, 1, 1, this.RGBA, this.UNSIGNED_BYTE, pixel);
      self.drawn.push(pixel.subarray(0, 3).join());
    };
    const request = requestAnimationFrame.bind(self);
    let now = 0;
    self.requestAnimationFrame = (paint) => {
      self.framesDue++;
      return request(() => {
        self.framesDue--;
        paint((now += 16));
      });
    };
  };
  return preparePainter(page, watch, [across, 1 - down]);
}

/** Waits until the painter has drawn something and asks for no further frame. */
async function takeFrames(painter) {
  const hasSettled = () => painter.evaluate(() => self.drawn.length > 0 && self.framesDue === 0);
  await expect.poll(hasSettled, { timeout: 60_000 }).toBe(true);
  return painter.evaluate(() => self.drawn.splice(0));
}

async function expectRest(page, painter) {
  await page.waitForTimeout(300);
  expect(await painter.evaluate(() => self.drawn)).toEqual([]);
}

const painterPlaces = {
  "in a worker": () => undefined,
  "in the page, without OffscreenCanvas": (page) =>
    page.addInitScript(() => delete HTMLCanvasElement.prototype.transferControlToOffscreen),
  "in the page, where a worker has no WebGL": (page) =>
    preparePainter(page, () => void (OffscreenCanvas.prototype.getContext = () => null)),
  "in the page, where workers are forbidden": (page) =>
    page.route("**/?seed=*", async (route) => {
      const headers = { "content-type": "text/html", "content-security-policy": "worker-src 'none'" };
      await route.fulfill({ response: await route.fetch(), headers });
    }),
};

for (const [place, arrange] of Object.entries(painterPlaces)) {
  test(`tiles pass through the cells between, and no frame is drawn at rest: ${place}`, async ({ player, page }) => {
    await arrange(page);
    await watchFrames(page, 0.378, 0.054);
    let downloads = 0;
    page.on("request", (request) => (downloads += Number(request.url().includes("/canvas."))));
    await player.open("?seed=1&board=0005000000000000");
    const painter = await findPainter(page);
    expect(painter === page).toBe(place !== "in a worker");
    await takeFrames(painter);

    await player.press("left");
    const orange = "255,138,85";
    const frames = await takeFrames(painter);
    expect(frames).toContain(orange);
    expect(frames.at(-1)).not.toBe(orange);
    await expectRest(page, painter);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await takeFrames(painter);
    await player.press("right");
    expect(await takeFrames(painter)).toHaveLength(1);
    await player.expectPictureToMatchTable();
    expect(downloads).toBe(1);
  });
}

test("a host's pause ends the animation at once", async ({ page, site }) => {
  await watchFrames(page, 0.5, 0.5);
  const body = '<iframe src="./?seed=1&board=0005000000000000" width="400" height="560"></iframe>';
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}host.html`);
  const [game] = page.mainFrame().childFrames();
  const painter = await findPainter(page, game);
  await takeFrames(painter);
  // The painter's frames wait, so that the pause comes before the move has been shown.
  await painter.evaluate(() => {
    const request = self.requestAnimationFrame;
    self.requestAnimationFrame = (paint) => (self.release = () => (self.requestAnimationFrame = request)(paint));
    addEventListener("message", ({ data }) => data.look?.still && self.release());
  });
  await game.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" })));
  await page.evaluate(() => frames[0].postMessage({ source: "twenty48", type: "pause" }, "*"));
  expect(await takeFrames(painter)).toHaveLength(1);
  await expectRest(page, painter);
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

test("the canvas has one pixel for each of the screen's, and is never shown stretched", async ({ player, page }) => {
  await player.open();
  const painter = await findPainter(page);
  const cdp = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, width] of [
    [1.25, 411],
    [3, 360],
    [1, 500],
  ]) {
    await player.press("left", "right");
    // However late the painter is, the table stands in for it.
    await painter.evaluate(() => {
      const [hear, held] = [self.onmessage, []];
      self.onmessage = (event) => held.push(event);
      self.release = () => held.forEach((self.onmessage = hear));
    });
    await cdp.send("Emulation.setDeviceMetricsOverride", { width, height: 740, deviceScaleFactor, mobile: false });
    await expect(page.locator("#canvas")).toBeHidden();
    await expect(page.locator("#board")).toHaveCSS("opacity", "1");
    await painter.evaluate(() => self.release());
    await expect(page.locator("#canvas")).toBeVisible();
    const excess = (canvas, ratio) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * ratio);
    await expect.poll(() => page.locator("#canvas").evaluate(excess, deviceScaleFactor)).toBeLessThanOrEqual(1);
  }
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

/** The places where two pictures of the board differ by more than this in some channel. */
function differences({ image: first }, { image: second }, tolerance) {
  const places = [];
  for (let pixel = 0; pixel < first.width * first.height; pixel++) {
    const apart = (channel) => Math.abs(first.data[4 * pixel + channel] - second.data[4 * pixel + channel]);
    if (Math.max(apart(0), apart(1), apart(2)) > tolerance)
      places.push([pixel % first.width, Math.floor(pixel / first.width)]);
  }
  return places;
}

/** How many pixels of one picture have nothing like them in the other, within a pixel of their place. */
function strayPixels(one, other) {
  const { width, data } = one.image;
  const shifts = [-1, 0, 1];
  return differences(one, other, 40).filter(([x, y]) =>
    [0, 1, 2].some((channel) => {
      const near = shifts.flatMap((down) =>
        shifts.map((across) => other.image.data[4 * ((y + down) * width + x + across) + channel] ?? 0),
      );
      const own = data[4 * (y * width + x) + channel];
      return own < Math.min(...near) - 40 || own > Math.max(...near) + 40;
    }),
  ).length;
}

for (const [theme, width, height] of [
  ["light", 360, 740],
  ["dark", 568, 320],
  ["light", 1280, 720],
]) {
  test(`play begins on the table, and the canvas takes over with the same picture: ${width}x${height}`, async ({
    player,
    page,
  }) => {
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.route("**/canvas.*.js", (route) => released.then(() => route.continue()));
    await page.setViewportSize({ width, height });
    await player.open(`?seed=1&board=113456789abceh00&theme=${theme}`);
    await player.press("left", "h");
    expect(await player.figure("score")).toBe(4);
    await expect(page.locator("#play .table-arrow")).toBeVisible();
    const table = await player.pixels();

    release();
    await expect(page.locator("#board")).toHaveCSS("opacity", "0");
    const canvas = await player.pixels();
    const area = table.image.width * table.image.height;
    // The two round a glyph's size and place in their own ways, which moves a few of its edges by two pixels.
    const stray = Math.max(strayPixels(table, canvas), strayPixels(canvas, table)) / area;
    expect(stray).toBeLessThan(0.001);

    await player.press("u");
    expect(await player.board()).toBe("113456789abceh00");
    await player.expectPictureToMatchTable();
  });
}

test("no move is lost while the canvas arrives @long", async ({ player, page }) => {
  const play = async (halfway) => {
    await player.open();
    await player.playRounds(12);
    halfway();
    await player.playRounds(40);
    return [await player.board(), await player.figure("score")];
  };
  await page.route("**/canvas.*.js", (route) => route.abort());
  const onTheTable = await play(() => undefined);
  await page.unrouteAll();

  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/canvas.*.js", (route) => released.then(() => route.continue()));
  expect(await play(release)).toEqual(onTheTable);
  await expect(page.locator("#board")).toHaveCSS("opacity", "0");
  await player.expectPictureToMatchTable();
});

test("the hint's arrow is light, and touches no number", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The only moves are along a row in the first, and along a column in the second.
  for (const board of ["11237e9cd6a83454", "17d31e6429a53c84"]) {
    await player.open(`?board=${board}`);
    await expect(page.locator("#board")).toHaveCSS("opacity", "0");
    const before = await player.pixels();
    await player.press("h");
    await expect(player.status).toContainText("Hint");
    await expect.poll(async () => differences(before, await player.pixels(), 8).length).toBeGreaterThan(500);
    const covered = differences(before, await player.pixels(), 8);
    expect(covered.length / before.image.width ** 2).toBeLessThan(0.02);
    // A number lies within this box round the middle of its tile.
    const fromMiddle = (place) => Math.abs(((place / before.image.width - 0.012) % 0.244) - 0.122);
    expect(covered.filter(([x, y]) => fromMiddle(x) < 0.1 && fromMiddle(y) < 0.05)).toEqual([]);
  }
});

test("2048 is celebrated on the board, unless motion is reduced @long", async ({ player, page }) => {
  await watchFrames(page, 0.5, 0.99);
  await page.setViewportSize({ width: 320, height: 320 });
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await page.emulateMedia({ reducedMotion });
    await player.open("?seed=1&board=aa00000000000000");
    const painter = await findPainter(page);
    await takeFrames(painter);
    await player.press("left");
    const frames = await takeFrames(painter);
    expect(frames.includes("255,201,51")).toBe(reducedMotion !== "reduce");
    expect(frames.at(-1)).toBe("198,202,226");
    await expectRest(page, painter);
  }
});

test("the best score turns gold while this game holds a new one", async ({ player, page }) => {
  await page.addInitScript(() => localStorage.setItem("twenty48:best", "20"));
  await player.open();
  const box = page.locator(".figures > :has(#best)");
  await expect(box).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await player.playRounds(20);
  expect(await player.figure("score")).toBeGreaterThan(20);
  await expect(box).toHaveCSS("background-color", "rgb(255, 201, 51)");
  await player.button("New game").click();
  await expect(box).toHaveCSS("background-color", "rgb(255, 255, 255)");
});
