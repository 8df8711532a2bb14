import { byId } from "../page/dom.ts";
import type { Session } from "../page/session.ts";

export function bindSwipes(session: Session): void {
  const area = byId("play");
  let pointerId: number | undefined;
  const cancel = (): void => {
    pointerId = undefined;
    session.game.cancelSwipe();
  };
  const startsOnBoard = ({ target }: Event): boolean =>
    target instanceof Element && area.contains(target) && !target.closest("button");

  // On the window, so that a second finger counts wherever it lands, and a swipe may leave the board.
  addEventListener("pointerdown", (event) => {
    cancel();
    if (!event.isPrimary || event.button !== 0 || !startsOnBoard(event)) return;
    pointerId = event.pointerId;
    session.game.beginSwipe(event.clientX, event.clientY);
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== pointerId) return;
    // The mouse was let go where this page could not see it.
    if (event.pointerType === "mouse" && event.buttons === 0) cancel();
    else session.run((game) => game.continueSwipe(event.clientX, event.clientY));
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== pointerId) return;
    pointerId = undefined;
    session.run((game) => game.endSwipe(event.clientX, event.clientY));
  });
  addEventListener("pointercancel", cancel);
  // After a rotation or zoom, the same finger has other coordinates.
  addEventListener("resize", cancel);

  // Safari can pull to refresh in spite of `touch-action`, and a reload loses the game.
  area.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
}
