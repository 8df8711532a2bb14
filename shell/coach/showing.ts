// What the coach's tools share in showing themselves.
import type { EngineClient } from "../engine/client.ts";
import { speakThrough } from "../output/announcements.ts";
import type { Dialogs } from "../page/dialogs.ts";
import { byId } from "../page/dom.ts";
import { formatNumber } from "../words/format.ts";
import { say } from "../words/say.ts";

/** Call it before hiding or emptying `leaving`, which would drop the focus. */
export function passFocus(leaving: Element, heir: HTMLElement): void {
  if (leaving.contains(document.activeElement)) heir.focus({ preventScroll: true });
}

export function setShown(element: HTMLElement, shown: boolean, heir: HTMLElement): void {
  if (!shown) passFocus(element, heir);
  if (element.hidden === shown) element.hidden = !shown;
}

/** Leaves an unchanged field alone, with its caret, or its open list of choices. */
export function showValue(field: HTMLInputElement | HTMLSelectElement, value: string): void {
  if (field.value !== value) field.value = value;
}

/** Sets a slider over a game's positions, or a stretch of them. */
export function showPlace(
  slider: HTMLInputElement,
  position: number,
  moves: number,
  { first = 0, last = moves } = {},
): void {
  Object.assign(slider, { min: first, max: last });
  showValue(slider, String(position));
  slider.setAttribute("aria-valuetext", say("review.sliderValue", { played: position, count: moves }));
}

/** Left and right step through a game, unless the focused control has a use for them. */
export function onSideKeys(dialog: string, step: (isForward: boolean) => void): void {
  byId(dialog).addEventListener("keydown", (event) => {
    const isTaken = event.altKey || event.metaKey || (event.target as Element).matches("select, [type=range]");
    if (isTaken || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
    event.preventDefault();
    step(event.key === "ArrowRight");
  });
}

export function inBrief({ score, moves }: { score: number; moves: number }): string {
  return say("menu.gameInBrief", { score: formatNumber(score), count: formatNumber(moves) });
}

/** Gives a live region its part of the view. The space that `sayAgain` may have added is no change. */
export function showMessage(region: HTMLElement, text: string): void {
  if (region.textContent.trimEnd() !== text) region.textContent = text;
}

export function sayAgain(region: HTMLElement): void {
  speakThrough(region, region.textContent.trimEnd());
}

/** Why there is no rating. If the engine is ready and has not failed, the level is still to come. */
export function excuseOf(engine: EngineClient, failed = true): string {
  return say(engine.delay || !failed ? `engineDelay.${engine.delay ?? "loading"}` : "rating.failed");
}

/**
 * Returns the way to keep a dialog in step with its tool. `left` hears when anything else closes it, and `firstFocus`
 * names the control to begin at.
 */
export function toolDialog(
  dialogs: Dialogs,
  id: string,
  left: () => void,
  firstFocus?: () => HTMLElement | null,
): (open: boolean) => void {
  let shown = false;
  dialogs.subscribe(() => {
    if (!shown || dialogs.isOpen(id)) return;
    shown = false;
    left();
  });
  return (open) => {
    if (open === shown) return;
    shown = false;
    if (open) {
      // One of these covers the game at a time, and closing it returns to the game.
      const covers = ["coach", "review", "mistakes", "playback", "solve"];
      if (covers.includes(id)) for (const other of ["show", ...covers]) dialogs.close(other);
      dialogs.open(id);
      firstFocus?.()?.focus({ preventScroll: true });
    } else {
      dialogs.close(id);
    }
    shown = open;
  };
}
