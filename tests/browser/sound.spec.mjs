import { expect, test } from "./support.mjs";

/** Runs in the page: an audio device that starts only during an event that WebKit takes for a gesture. */
function imitateWebKit(swipesCount) {
  let moved = false;
  let isGesture = false;
  const activation = { hasBeenActive: false };
  Object.defineProperty(navigator, "userActivation", { value: activation });
  const noteTouch = ({ type }) => {
    isGesture = type === "touchend" && (swipesCount || !moved);
    activation.hasBeenActive ||= isGesture;
    moved = type === "touchmove" || (moved && type === "pointerup");
  };
  for (const type of ["touchstart", "touchmove", "pointerup", "touchend"]) addEventListener(type, noteTouch, true);

  window.notes = 0;
  OscillatorNode.prototype.start = () => window.notes++;
  OscillatorNode.prototype.stop = () => undefined;
  window.AudioContext = class extends AudioContext {
    #state = "suspended";
    get state() {
      return this.#state;
    }
    async resume() {
      if (isGesture) this.#state = "running";
    }
  };
}

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

test("a player who only swipes hears sound from the second swipe", async ({ player, page }) => {
  await page.addInitScript(imitateWebKit, true);
  await player.open("?seed=1&board=0000050000000000");
  await player.swipe("left");
  await player.swipe("right");
  expect(await page.evaluate(() => window.notes)).toBe(1);
  await expect(page.locator("#notice")).not.toContainText("sound");
});

test("where no swipe may start the sound, the page asks for one tap", async ({ player, page }) => {
  await page.addInitScript(imitateWebKit, false);
  await player.open("?seed=1&board=0000050000000000");
  await player.swipe("left");
  await expect(page.locator("#notice")).toHaveText("Tap once to turn the sound on.");
  await page.locator("#play").tap();
  await expect(page.locator("#notice")).not.toContainText("sound");
  await player.swipe("right");
  expect(await page.evaluate(() => window.notes)).toBe(1);
});
