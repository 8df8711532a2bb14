import { onAction, setAvailable } from "../page/dom.ts";
import type { Order, Session, View } from "../page/session.ts";

const canMove = (view: View): boolean => view.state !== "over" && view.state !== "won" && !view.pausedByHost;

const orders: Record<string, [kind: Order["kind"], isAvailable?: (view: View) => boolean]> = {
  undo: ["undo", (view) => view.canUndo && !view.pausedByHost],
  move: ["move", canMove],
  hint: ["hint", canMove],
  "new-game": ["newGame", (view) => !view.pausedByHost],
  "play-again": ["playAgain"],
  "keep-playing": ["keepPlaying"],
  "play-daily": ["dailyGame"],
  challenge: ["challengeGame"],
  abandon: ["confirm"],
};

/** Every button that is one order to the game. */
export function bindButtons(session: Session): void {
  for (const [action, [kind]] of Object.entries(orders)) {
    onAction(action, ({ dataset: { direction } }) => session.order({ kind, direction }));
  }
  const buttons = document.querySelectorAll<HTMLElement>("#pad button, #controls button");
  session.subscribe(({ view }) => {
    for (const button of buttons) setAvailable(button, orders[button.dataset.action ?? ""]?.[1]?.(view) ?? true);
  });
}
