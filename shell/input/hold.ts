// A host's pause. It knows no control by name, so it holds whatever the page has or will have.
import type { Dialogs } from "../page/dialogs.ts";
import { attempt, focusBoard, tryFocus } from "../page/dom.ts";
import { scrollStepOf } from "./scrolling.ts";

// Not `pointerdown`, which only gives the frame the keyboard.
const inputs = ["keydown", "pointermove", "pointerup", "click", "paste", "drop"];

/** For the listeners on the window, which hear even an inert page. */
function swallow(event: Event): void {
  // A portal's SDK may draw its advert in this document.
  if (event.target instanceof Element && event.target.closest("body > :not(#app)")) return;
  event.stopImmediatePropagation();
  const scrolls = event instanceof KeyboardEvent && scrollStepOf(event) !== undefined;
  if (scrolls || event.type === "drop") event.preventDefault();
}

/** Returns the way to hold the page, and to give it back as it was. */
export function pageHolder(dialogs: Dialogs): (held: boolean) => void {
  let isHeld = false;
  let focused: Element | null = null;
  return (held) => {
    if (held === isHeld) return;
    isHeld = held;
    if (held) focused = document.activeElement;
    // It would cover whatever the host has paused for.
    if (!PORTAL && held && document.fullscreenElement) void attempt(() => document.exitFullscreen());
    // The live region still has to say that the game is paused.
    for (const part of document.querySelectorAll<HTMLElement>("#app > :not(#status)")) part.inert = held;
    for (const type of inputs) (held ? addEventListener : removeEventListener)(type, swallow, true);
    dialogs.setPutAway(held);
    if (held) return;

    const giveFocusBack = (): void => {
      if (document.activeElement === document.body && !tryFocus(focused) && !dialogs.focusTop()) focusBoard();
    };
    // The keyboard is not taken from a host that has it.
    if (document.hasFocus()) giveFocusBack();
    else addEventListener("focus", giveFocusBack, { once: true });
  };
}
