import { offers } from "../page/parameters.ts";
import type { Order, Session } from "../page/session.ts";
import type { Direction } from "../words/vocabulary.ts";
import { leaveClickedButton } from "./focus.ts";

const arrows: Record<string, Direction> = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };
const positions: Record<string, Direction> = { KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left" };

function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

function isInField({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("select, textarea, input:not([type=checkbox], [type=file])");
}

/** The letter on the key, or on a layout without Latin letters, the one in its place. */
export function letterOf(event: KeyboardEvent): string {
  return (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
}

export function isUndoShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && letterOf(event) === "z";
}

export function directionOf({ key, code }: KeyboardEvent): Direction | undefined {
  return arrows[key] ?? positions[code];
}

/** A key's place comes before its letter: the Z of an AZERTY keyboard moves up. So How to play names only U for Undo. */
function orderFor(event: KeyboardEvent): Order | undefined {
  if (isShortcut(event)) return isUndoShortcut(event) && offers("undo") ? { kind: "undo" } : undefined;
  const direction = directionOf(event);
  if (direction) return { kind: "move", direction };
  const letter = letterOf(event);
  if (letter === "h" && offers("hint")) return { kind: "hint" };
  if ((letter === "u" || letter === "z") && offers("undo")) return { kind: "undo" };
  return undefined;
}

export function bindKeys(session: Session): void {
  addEventListener("keydown", (event) => {
    const order = orderFor(event);
    if (!order || isInField(event) || session.view.paused) return;
    event.preventDefault();
    // Escape gives the focus back to the button that opened a dialog, even a clicked one.
    leaveClickedButton();
    // A held key would run through moves that one Undo cannot take back.
    if (!event.repeat) session.order(order);
  });
}

/** A held key would press a button again and again, and then whichever one gets the focus next. */
export function ignoreHeldKeys(): void {
  addEventListener("keydown", (event) => {
    const pressesButton = ["Enter", " "].includes(event.key) && event.target instanceof HTMLButtonElement;
    if (event.repeat && pressesButton) event.preventDefault();
  });
}
