import { isFramed } from "../page/dom.ts";
import { offers } from "../page/parameters.ts";
import type { Game, Session, Update } from "../page/session.ts";
import type { Direction } from "../words/vocabulary.ts";

const arrows: Record<string, Direction> = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };
const positions: Record<string, Direction> = { KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left" };

function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

function isInField({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("select, textarea, input:not([type=checkbox], [type=file])");
}

/** The letter on the key, or on a layout without Latin letters, the one in its place. */
function letterOf(event: KeyboardEvent): string {
  return (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
}

function commandFor(event: KeyboardEvent): ((game: Game) => Update) | undefined {
  const direction = arrows[event.key] ?? positions[event.code];
  if (direction) return (game) => game.move(direction);
  const letter = letterOf(event);
  if (letter === "h" && offers("hint")) return (game) => game.requestHint();
  if ((letter === "u" || letter === "z") && offers("undo")) return (game) => game.undo();
  return undefined;
}

export function bindKeys(session: Session): void {
  addEventListener("keydown", (event) => {
    const command = commandFor(event);
    if (!command || isShortcut(event) || isInField(event) || session.view.paused) return;
    event.preventDefault();
    // A held key would run through moves that one Undo cannot take back.
    if (!event.repeat) session.run(command);
  });
}

/** In a frame, an arrow that nothing uses would scroll the host. It scrolls the open dialog, if any, instead. */
export function keepArrowsInFrame(): void {
  if (!isFramed) return;
  addEventListener("keydown", (event) => {
    const direction = arrows[event.key];
    if (!direction || event.defaultPrevented || isShortcut(event) || isInField(event)) return;
    event.preventDefault();
    const top = { up: -40, down: 40, left: 0, right: 0 }[direction];
    if (event.target instanceof Element) event.target.closest("dialog")?.scrollBy({ top });
  });
}
