import { expect, Player, test } from "./support.mjs";

const stored = (page, key) => page.evaluate((name) => localStorage.getItem(`twenty48:${name}`), key);

test("settings apply at once and persist", async ({ player, page }) => {
  await player.open();
  await player.button("Settings").click();
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Reduced motion").check();
  await page.getByLabel("Direction buttons").check();
  await page.getByLabel("Sound").uncheck();
  await player.button("Close").click();
  await player.expectPictureToMatchTable();

  await player.open("?board=0011000000000000&theme=light");
  await expect(player.html).toHaveAttribute("data-theme", "dark");
  await expect(player.html).toHaveClass(/reduced-motion/);
  await expect(page.getByLabel("Sound")).not.toBeChecked();
  await player.button("Move left").click();
  expect(await player.figure("score")).toBe(4);
});

test("sound and vibration wait for a gesture, and obey their settings", async ({ player, page }) => {
  await page.addInitScript(() => {
    const counts = (window.counts = { devices: 0, notes: 0, buzzes: 0 });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        counts.devices++;
        window.audio = this;
      }
    };
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (...call) => (counts.notes++, Reflect.apply(...call)),
    });
    navigator.vibrate = () => counts.buzzes++;
  });
  const counts = () => page.evaluate(() => window.counts);
  await player.open("?board=1122000000000000");
  expect(await counts()).toEqual({ devices: 0, notes: 0, buzzes: 0 });
  await player.press("x");
  await page.waitForFunction(() => window.audio.state === "running");
  await player.press("left");
  expect(await counts()).toEqual({ devices: 1, notes: 1, buzzes: 1 });

  await player.button("Settings").click();
  await page.getByLabel("Sound").uncheck();
  await page.getByLabel("Vibration").uncheck();
  await player.press("Escape", "u", "left");
  expect(await counts()).toEqual({ devices: 1, notes: 1, buzzes: 1 });
});

test("settings from a later version keep their unknown fields and values", async ({ player, page }) => {
  const later = { theme: "sepia", tileSkin: { name: "wood" }, sound: false };
  await player.open();
  await page.evaluate((text) => localStorage.setItem("twenty48:settings", text), JSON.stringify(later));
  await player.open();
  await player.button("Settings").click();
  await expect(page.getByLabel("Theme")).toHaveValue("system");
  await page.getByLabel("Vibration").uncheck();
  expect(JSON.parse(await stored(page, "settings"))).toEqual({ ...later, vibration: false });
});

test("garbage in storage never stops play @long", async ({ player, page, site }) => {
  for (const garbage of ["abc", "-5", "1e999", '{"theme":', "null", "[]", "99999999999999999999"]) {
    await page.goto(`${site}NOTICES.txt`);
    await page.evaluate(
      (text) => ["best", "settings"].forEach((key) => (localStorage[`twenty48:${key}`] = text)),
      garbage,
    );
    await player.open("?seed=3");
    expect(await player.figure("best")).toBe(0);
    await player.playRounds(6);
    expect(Number(await stored(page, "best"))).toBeGreaterThan(0);
    expect(await player.figure("best")).toBe(await player.figure("score"));
  }
});

const breakages = {
  "storage is blocked": () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  },
  "storage is full": () => {
    for (let size = 1 << 23, filled = 0; size >= 1;) {
      try {
        localStorage.setItem(String(filled++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  "there is no audio device": () => {
    window.AudioContext = function () {
      throw new DOMException("No device", "NotSupportedError");
    };
  },
};

for (const [name, breakage] of Object.entries(breakages)) {
  test(`play, the best score and settings go on when ${name}`, async ({ player, page }) => {
    await page.addInitScript(breakage);
    await player.open();
    await player.playRounds(12);
    const score = await player.figure("score");
    expect(score).toBeGreaterThan(0);
    await player.button("New game").click();
    expect(await player.figure("best")).toBe(score);
    await player.button("Settings").click();
    await page.getByLabel("Theme").selectOption("dark");
    await expect(player.html).toHaveAttribute("data-theme", "dark");
  });
}

test("with two tabs the best never goes down, and it survives storage being cleared", async ({
  player,
  page,
  site,
}) => {
  const other = await new Player(await page.context().newPage(), site).open("?seed=2");
  await player.open();
  await player.playRounds(24);
  const best = await player.figure("score");
  await other.playRounds(6);
  expect(await other.figure("score")).toBeLessThan(best);
  await expect.poll(() => other.figure("best")).toBe(best);

  await other.page.evaluate(() => localStorage.setItem("twenty48:best", "4"));
  await expect.poll(() => stored(page, "best")).toBe(String(best));
  await other.page.close();
  await page.evaluate(() => localStorage.clear());
  await player.press("u");
  expect(await stored(page, "best")).toBe(String(best));
});
