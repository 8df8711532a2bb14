// A whole visit with only arrows and Enter, as on a television or a gamepad. Enter on the board goes to the buttons.
import { byId, focusBoard, focusOn } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import type { Direction } from "../words/vocabulary.ts";
import { pressKeysForGamepads } from "./gamepad.ts";
import { directionOf } from "./keys.ts";

const stops = ':is(a, button, input, select, summary, textarea):not([tabindex="-1"], :disabled, #pad *)';
const scrollStep = 120;

function stopsIn(place: Element): HTMLElement[] {
  const isShown = (stop: HTMLElement): boolean =>
    stop.getClientRects().length > 0 &&
    getComputedStyle(stop).visibility === "visible" &&
    !stop.closest("[inert], details:not([open]) > :not(summary)");
  return [...place.querySelectorAll<HTMLElement>(stops)].filter(isShown);
}

/** In reading order, so that every control can be reached whatever the layout. */
function neighbourOf(from: Element, direction: Direction, place: Element): HTMLElement | undefined {
  const isBack = direction === "up" || direction === (document.dir === "rtl" ? "right" : "left");
  const side = isBack ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  return stopsIn(place)
    .filter((stop) => from.compareDocumentPosition(stop) & side)
    .at(isBack ? -1 : 0);
}

/** Long text is scrolled through before the control beyond it takes the focus. */
function goThrough(dialog: HTMLElement, next: HTMLElement | undefined, direction: Direction): void {
  const box = dialog.getBoundingClientRect();
  const { top = -Infinity, bottom = Infinity } = next?.getBoundingClientRect() ?? {};
  const scrolled = dialog.scrollTop;
  if (direction === "down" && bottom > box.bottom + scrollStep) dialog.scrollTop += scrollStep;
  if (direction === "up" && top < box.top - scrollStep) dialog.scrollTop -= scrollStep;
  if (dialog.scrollTop === scrolled && next) focusOn(next);
}

/** Left and right set a list or a slider, since up and down have to leave it. False for any other control. */
function adjust(control: Element, direction: Direction): boolean {
  const step = direction === "left" ? -1 : direction === "right" ? 1 : 0;
  if (step !== 0 && control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.min(Math.max(control.selectedIndex + step, 0), control.length - 1);
  } else if (step !== 0 && control instanceof HTMLInputElement && control.type === "range") {
    control.stepUp(step);
  } else {
    return false;
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function start({ dialogs }: Page): void {
  // The arrows move the focus, and not the tiles. Someone who came by Tab or by pointer keeps their usual meaning.
  let isAmongControls = false;
  const backToBoard = (): void => {
    isAmongControls = false;
    focusBoard();
  };

  const goToControls = (): void => {
    const [first] = stopsIn(byId("controls"));
    isAmongControls = true;
    if (first) focusOn(first);
  };
  let isEnterDown = false;
  // Whoever has needs no such way, and a stray Enter would only take their arrows from the game.
  let hasClickedButton = false;

  const followArrow = (focused: Element, direction: Direction): boolean => {
    const dialog = focused.closest("dialog");
    const mayBegin = dialog !== null && focused.matches("button, summary, h2, [type=checkbox]");
    if (dialog?.matches("[data-arriving]") || !(isAmongControls || mayBegin)) return false;
    isAmongControls = true;
    if (adjust(focused, direction)) return true;
    const next = neighbourOf(focused, direction, dialog ?? byId("app"));
    if (dialog) goThrough(dialog, next, direction);
    else if (next) focusOn(next);
    else backToBoard();
    return true;
  };
  const followEnter = (focused: Element, isTrusted: boolean): boolean => {
    if (focused === document.body || focused.id === "play") {
      if (!isTrusted) goToControls();
      // Not before the key is up, since it may only be held by accident while the arrows play.
      isEnterDown = isTrusted && !hasClickedButton;
      return false;
    }
    // A real Enter presses a button by itself.
    const isPressed = focused.matches(
      isTrusted ? "[type=checkbox], [type=radio]" : "a, button, summary, [type=checkbox], [type=radio]",
    );
    if (isPressed) (focused as HTMLElement).click();
    return isPressed;
  };
  const followEscape = (isTrusted: boolean): boolean => {
    if (!isTrusted && dialogs.anyOpen) dialogs.closeAll(dialogs.count - 1);
    else if (isAmongControls && !dialogs.anyOpen) backToBoard();
    return false;
  };

  // On the document, so that a tool has its turn first and the game last.
  document.addEventListener("keydown", (event) => {
    const { key, target, isTrusted, repeat } = event;
    if (key === "Tab") isAmongControls = false;
    isEnterDown &&= key === "Enter";
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (event.defaultPrevented || hasModifier || !(target instanceof Element)) return;
    if (target.id === "play" && key !== "Enter") isAmongControls = false;
    const direction = key.startsWith("Arrow") && directionOf(event);
    const isTaken = direction
      ? followArrow(target, direction)
      : key === "Enter"
        ? !repeat && followEnter(target, isTrusted)
        : key === "Escape" && followEscape(isTrusted);
    if (!isTaken) return;
    event.preventDefault();
    event.stopPropagation();
  });
  addEventListener("keyup", ({ key }) => {
    if (key === "Enter" && isEnterDown && !dialogs.anyOpen) goToControls();
    isEnterDown = false;
  });
  addEventListener("pointerdown", ({ target }) => {
    isAmongControls = false;
    hasClickedButton ||= target instanceof Element && target.closest("button") !== null;
  });
  // Once a button has done its work, or its dialog has closed, the arrows are the game's again.
  const leaveControls = (): void => {
    if (isAmongControls && !dialogs.anyOpen) backToBoard();
  };
  addEventListener("click", leaveControls);
  dialogs.subscribe(() => queueMicrotask(leaveControls));
  pressKeysForGamepads();
}
