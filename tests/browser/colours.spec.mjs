import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support.mjs";

test.use({ paints: true });

/** CIELAB, in which about 2 is the least distance that an eye can see. The browser does the conversion. */
function toLab(colours) {
  const probe = document.createElement("i");
  document.head.append(probe);
  return colours.map((colour) => {
    probe.style.color = `color-mix(in lab, ${colour}, ${colour})`;
    return getComputedStyle(probe)
      .color.match(/-?[\d.]+(e-?\d+)?/g)
      .map(Number);
  });
}

/** For each kind of colour vision, an empty cell and every tile as Chromium shows them to such eyes. */
async function coloursSeen(player, theme) {
  const cdp = await player.page.context().newCDPSession(player.page);
  const seen = { none: [], protanopia: [], deuteranopia: [], tritanopia: [] };
  for (const [board, cells] of [
    ["0123456789abcdef", 16],
    ["gh00000000000000", 2],
  ]) {
    await player.open(`?board=${board}&theme=${theme}`);
    await expect(player.page.locator("#board")).toHaveCSS("opacity", "0");
    for (const [type, colours] of Object.entries(seen)) {
      await cdp.send("Emulation.setEmulatedVisionDeficiency", { type });
      const { at } = await player.pixels();
      const faces = Array.from({ length: cells }, (_, cell) =>
        at(0.134 + 0.244 * (cell % 4), 0.06 + 0.244 * (cell >> 2)),
      );
      colours.push(...(await player.page.evaluate(toLab, faces)));
    }
  }
  expect(seen.deuteranopia, "the simulation took effect").not.toEqual(seen.none);
  return Object.entries(seen);
}

const distance = (first, second) => Math.hypot(...first.map((value, axis) => value - second[axis]));

for (const theme of ["light", "dark"]) {
  test(`no two tiles look alike, with any colour vision: ${theme} @long`, async ({ player }) => {
    for (const [vision, colours] of await coloursSeen(player, theme)) {
      colours.forEach((colour, exponent) => {
        const nearest = Math.min(...colours.slice(0, exponent).map((smaller) => distance(colour, smaller)));
        expect.soft(nearest, `${vision}, ${2 ** exponent}`).toBeGreaterThan(10);
      });
    }
  });

  test(`classic tiles differ from the next in size, with any colour vision: ${theme} @long`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => localStorage.setItem("twenty48:settings", '{"colours":"classic"}'));
    for (const [vision, colours] of await coloursSeen(player, theme)) {
      colours.slice(1).forEach((colour, smaller) => {
        expect.soft(distance(colour, colours[smaller]), `${vision}, ${2 << smaller}`).toBeGreaterThan(10);
      });
    }
  });

  test(`the classic look is a setting that lasts, and its text meets AA: ${theme} @long`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.open(`?board=123456789abc0000&theme=${theme}`);
    await player.button("Settings").click();
    await page.getByLabel("Colours").selectOption("Classic");
    const contrastFaults = async () =>
      (await new AxeBuilder({ page }).withRules("color-contrast").analyze()).violations;
    expect(await contrastFaults()).toEqual([]);
    await player.press("Escape");
    expect(await contrastFaults()).toEqual([]);

    for (const reloaded of [false, true]) {
      if (reloaded) await page.reload();
      await expect(page.locator("#board")).toHaveCSS("opacity", "0");
      await expect(page.locator("#board td").nth(5)).toHaveCSS("background-color", "rgb(204, 59, 28)");
      await player.expectPictureToMatchTable();
    }
    await player.press("down");
    await player.chooseFromCoach(/^Review/);
    await expect(page.locator("#review-picture")).toHaveClass(/painted/);
    const colourOf64 = async () => (await player.pixels("#review-picture")).at(0.378, 0.3);
    await expect.poll(colourOf64).toBe("#cc3b1c");
    expect(await page.evaluate(() => localStorage.getItem("twenty48:settings"))).toBe('{"colours":"classic"}');
  });
}
