// Dialogs open and close under fingers that are still busy with the game, or in the middle of a double click.
import { focusBoard } from "./dom.ts";

/** In milliseconds: time to notice a dialog and to stop. */
const moment = 400;
let openings = 0;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Keeps stray input from a dialog until it has been in full view for a moment: every pointer, and a press of the button
 * that got the focus. One that the player did not ask for takes no key at all, not even Escape.
 */
export async function guardFirstMoment(dialog: HTMLDialogElement, isUnasked: boolean): Promise<void> {
  const guard = new AbortController();
  const options = { capture: true, passive: false, signal: guard.signal };
  const firstFocus = document.activeElement;
  const ignore = (event: Event): void => {
    if (isUnasked || event.target === firstFocus) swallow(event);
  };
  // YouTube forbids a game to cancel Escape.
  const strayKeys = ["Enter", " ", isUnasked && PORTAL !== "playables" && "Escape"];
  dialog.addEventListener("keydown", (event) => strayKeys.includes(event.key) && ignore(event), options);
  // A screen reader clicks without a key or a pointer.
  dialog.addEventListener("click", ignore, options);
  // A finger that lands now is no tap, however late it lifts.
  const cancelTap = (event: Event): unknown => event.cancelable && event.preventDefault();
  dialog.addEventListener("touchstart", () => dialog.addEventListener("touchend", cancelTap, { once: true }), options);
  // Taps that go on without a break from the last move are still meant for the game.
  let breakEnds = performance.now() + moment;
  const prolong = (): void => {
    if (isUnasked && performance.now() < breakEnds) breakEnds = performance.now() + moment;
  };
  dialog.addEventListener("pointerdown", prolong, options);

  // The stylesheet turns the pointer away, and decides how late and how slowly the dialog appears.
  const opening = (dialog.dataset.arriving = String(++openings));
  await Promise.allSettled(dialog.getAnimations().map(({ finished }) => finished));
  for (let wait = moment; wait > 0; wait = breakEnds - performance.now())
    await new Promise((done) => setTimeout(done, wait));
  guard.abort();
  if (dialog.dataset.arriving === opening) delete dialog.dataset.arriving;
}

/** When the first half of a double click closes a dialog, the second would press whatever lay beneath. */
export function guardWhatLayBeneath(): void {
  const samePlace = 20;
  let last: { click: MouseEvent; dialog: HTMLDialogElement | null } | undefined;
  const judge = (click: MouseEvent): void => {
    if (click.detail === 0 || !(click.target instanceof Element)) return;
    const isSecondHalf =
      last?.dialog?.open === false &&
      click.timeStamp - last.click.timeStamp < moment &&
      Math.hypot(click.x - last.click.x, click.y - last.click.y) < samePlace;
    if (!isSecondHalf) {
      last = { click, dialog: click.target.closest("dialog") };
      return;
    }
    swallow(click);
    focusBoard();
  };
  addEventListener("click", judge, true);
  // Two clicks with a key between them are not a double click.
  addEventListener("keydown", () => (last = undefined), true);
}
