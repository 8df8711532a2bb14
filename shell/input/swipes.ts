import type { Session } from "../page/session.ts";
import { scrollerAround } from "./scrolling.ts";

function canStartSwipe({ target, isPrimary, button }: PointerEvent): boolean {
  const isOnControl = target instanceof Element && target.closest("a, button, input, label, select, dialog");
  return isPrimary && button === 0 && !isOnControl && !scrollerAround(target);
}

export function bindSwipes(session: Session): void {
  let pointerId: number | undefined;
  const move = (direction: string): void => {
    if (direction) session.order({ kind: "move", direction });
  };
  const cancel = (): void => {
    pointerId = undefined;
    session.game.cancelSwipe();
  };

  addEventListener("pointerdown", (event) => {
    // A second finger ends the swipe, wherever it lands.
    cancel();
    if (!canStartSwipe(event)) return;
    pointerId = event.pointerId;
    session.game.beginSwipe(event.clientX, event.clientY, event.timeStamp);
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== pointerId) return;
    // The mouse was let go where this page could not see it.
    if (event.pointerType === "mouse" && event.buttons === 0) cancel();
    else move(session.game.continueSwipe(event.clientX, event.clientY, event.timeStamp));
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== pointerId) return;
    pointerId = undefined;
    move(session.game.endSwipe(event.clientX, event.clientY, event.timeStamp));
  });
  addEventListener("pointercancel", cancel);
  // After a rotation or zoom, the same finger has other coordinates.
  addEventListener("resize", cancel);
}
