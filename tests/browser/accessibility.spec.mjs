import AxeBuilder from "@axe-core/playwright";
import { tourScreens } from "./screens.mjs";
import { expect, test } from "./support.mjs";

/** Walks through every state and dialog with the keyboard alone, and calls `check` in each. */
async function tour(player, check) {
  const { page } = player;
  const choose = async (name) => {
    const wanted = page.getByRole("button", { name }).or(page.getByRole("checkbox", { name }));
    await expect(wanted.first()).toBeAttached();
    await player.dialogReady();
    const isFocused = () => wanted.evaluateAll((all) => all.includes(document.activeElement));
    for (let stops = 0; !(await isFocused()); stops++) {
      expect(stops, `Tab reaches ${name}`).toBeLessThan(40);
      await player.press("Tab");
    }
    await player.press("Space");
  };
  const visit = async (name, arrived) => {
    await choose(name);
    await (arrived ?? expect(player.dialog.last()).toBeVisible());
    await check(name);
  };

  await player.open("?seed=1&board=aa45345612130000");
  await check("playing");
  for (const name of ["How to play", "Settings"]) {
    await visit(name);
    await player.press("Escape");
    await expect(player.button(name)).toBeFocused();
  }
  await choose("Move left");
  await check("won");
  await visit("Share");
  await player.press("Escape", "Escape");
  await check("choosing");
  await choose("Keep playing");

  await visit("Coach");
  await choose("Rate my moves");
  await choose("Coach");
  await choose(/^Autoplay/);
  await choose(/^Play$/);
  await visit("Pause", expect(page.locator("#overlay li").first()).toContainText("Up"));
  await choose("Take over");
  await choose("Coach");
  await visit(/^Solve/, expect(page.locator("#solve li").first()).toContainText("Up"));

  await player.open("?seed=1&board=2301125247311462");
  await player.expectEngine("ready");
  await choose("Coach");
  await choose("Guided play");
  await visit("Move up", expect(player.button("Play on")).toBeVisible());
  await choose("Play on");
  await check("over");
  await visit("Review", expect(page.locator("#lessons")).toBeVisible());
  await visit("Learn from your mistakes");
  await player.press("Escape");
  await visit("Watch the game");

  await player.open("?seed=1&board=wrong");
  await check("problem");
  await player.playRounds(72);
  await visit("New game");

  await page.route("**/game.*.js", (route) => route.abort());
  await player.open();
  await check("error");
}

test.use({ reducedMotion: "reduce", viewport: { width: 360, height: 740 } });
test.describe.configure({ timeout: 240_000 });

const axeOn = (page) => async (state) => {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  expect.soft(found, state).toEqual([]);
};

test("axe finds nothing in the trainer, the workshop or a backup @long", async ({ player, page }) => {
  const wanted = ["backup", "trainer", "endgames", "exact", "workshop", "watch"];
  await tourScreens(player, "en", (name) => wanted.includes(name) && axeOn(page)(name));
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any state or dialog: ${colorScheme} @long`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(player, axeOn(page));
  });
}

/** Controls that are too small to touch, or that reach past the side of the screen or of their own box. */
function unusableControls() {
  const scope = [...document.querySelectorAll("dialog[open]")].findLast((dialog) =>
    dialog.contains(document.activeElement),
  );
  return [...(scope ?? document).querySelectorAll("button, select, input, textarea, h2, dd")]
    .filter((control) => control.checkVisibility({ opacityProperty: true }))
    .filter((control) => {
      const { left, right, width, height } = control.getBoundingClientRect();
      const small = !control.matches("h2, dd") && Math.min(width, height) < 43.9;
      return small || left < 0 || right > innerWidth || (control.matches("button") && control.scrollWidth > width + 1);
    })
    .map((control) => control.outerHTML.slice(0, 90));
}

test("everything works at 200% text size in forced colours, where HTML stands in for the canvases @canvas @long", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await tour(player, async (state) => {
    await expect(player.html).toHaveCSS("font-size", "32px");
    expect.soft(await page.evaluate(unusableControls), state).toEqual([]);
    await expect(page.locator(".painted")).toHaveCount(0);
  });
});

test("every control is large enough to touch @long", async ({ player, page }) => {
  await tour(player, async (state) => expect.soft(await page.evaluate(unusableControls), state).toEqual([]));
});
