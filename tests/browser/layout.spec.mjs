import { expect, test } from "./support.mjs";

/** What is off the screen, overlapping, or too small to touch. */
function layoutFaults(inset) {
  const faults = [];
  const board = document.querySelector("#board").getBoundingClientRect();
  const shown =
    "#board, .figures dd, #notice, .masthead button, #controls button:not([hidden]), .direction-buttons #pad button";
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
    delete HTMLCanvasElement.prototype.transferControlToOffscreen;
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

const phones = [
  { width: 320, height: 568 },
  { width: 360, height: 740 },
  { width: 568, height: 320 },
  { width: 740, height: 360 },
];

/** The controls that a finger cannot reach, even by scrolling the dock. */
function unreachableControls() {
  const shown = ".masthead button, #controls button, .direction-buttons #pad button, #dock :is(button, select)";
  return [...document.querySelectorAll(shown)]
    .filter((control) => {
      if (!control.checkVisibility()) return false;
      if (control.closest("#dock")) control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map((control) => control.outerHTML.slice(0, 90));
}

for (const percent of [100, 150, 200]) {
  test(`with text at ${percent}% the board keeps three quarters of a phone's shorter side @long`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      localStorage.setItem("twenty48:best", "3932100");
      HTMLCanvasElement.prototype.getContext = () => null;
      delete HTMLCanvasElement.prototype.transferControlToOffscreen;
    });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
    await player.open();
    await expect(player.html).toHaveCSS("font-size", `${(16 * percent) / 100}px`);
    const checkEveryPhone = async (state) => {
      for (const phone of phones) {
        const where = `${phone.width}x${phone.height}, ${state}`;
        await page.setViewportSize(phone);
        const board = await page.locator("#board").boundingBox();
        expect.soft(board.width, where).toBeGreaterThanOrEqual(0.75 * Math.min(phone.width, phone.height));
        expect.soft(await page.evaluate(unreachableControls), where).toEqual([]);
        expect.soft(await page.evaluate(layoutFaults, 0), where).toEqual([]);
      }
    };
    await checkEveryPhone("plain");
    await player.button("Settings").click();
    await page.getByLabel("Direction buttons").check();
    await player.press("Escape");
    await checkEveryPhone("direction buttons");
    await player.button("Coach").click();
    await page.getByRole("checkbox", { name: "Rate my moves" }).click();
    await expect(page.locator("#overlay")).toBeVisible();
    await checkEveryPhone("ratings");
    await player.chooseFromCoach(/^Autoplay/);
    await expect(page.locator("#autoplay")).toBeVisible();
    await checkEveryPhone("ratings and autoplay");
  });
}

test("on a desktop every button shows its name", async ({ player, page }) => {
  await player.open();
  for (const [width, height] of [
    [800, 600],
    [1024, 768],
    [1280, 720],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ["Undo", "Hint", "New game", "Coach", "How to play", "Settings", "Expand", "More"]) {
      const label = player.button(name).getByText(name);
      await expect(label).toHaveCSS("opacity", "1");
      expect((await label.boundingBox()).height, `${name} at ${width}x${height}`).toBeGreaterThanOrEqual(12);
    }
  }
});

test("a win's dialog leaves the board in sight", async ({ player, page }) => {
  await player.open("?seed=1&board=aa00000000000000");
  await player.press("left");
  await expect(player.dialog).toContainText("You made 2048!");
  for (const viewport of [...phones, { width: 1280, height: 720 }]) {
    await page.setViewportSize(viewport);
    const board = await page.locator("#board").boundingBox();
    const dialog = await player.dialog.boundingBox();
    const clear = Math.max((dialog.x - board.x) / board.width, (dialog.y - board.y) / board.height);
    expect.soft(clear, JSON.stringify(viewport)).toBeGreaterThan(0.95);
    expect.soft(dialog.x + dialog.width).toBeLessThanOrEqual(viewport.width);
  }
});
