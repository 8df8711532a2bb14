import { onAction, setAvailable } from "../page/dom.ts";
import type { Session, View } from "../page/session.ts";

const canMove = (view: View): boolean => view.state !== "over" && view.state !== "won" && !view.pausedByHost;

const availability: Record<string, (view: View) => boolean> = {
  undo: (view) => view.canUndo && !view.pausedByHost,
  move: canMove,
  hint: canMove,
  "new-game": (view) => !view.pausedByHost,
};

export function bindButtons(session: Session): void {
  onAction("move", (button) => session.run((game) => game.move(button.dataset.direction ?? "")));
  onAction("undo", () => session.run((game) => game.undo()));
  onAction("hint", () => session.run((game) => game.requestHint()));

  const buttons = document.querySelectorAll<HTMLElement>("#pad button, #controls button");
  session.subscribe(({ view }) => {
    for (const button of buttons) setAvailable(button, availability[button.dataset.action ?? ""]?.(view) ?? true);
  });
}
