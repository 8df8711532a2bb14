import type { Session } from "../page/session.ts";
import { scrollerAround } from "./scrolling.ts";

/** Has the game judge the path of each pointer that lands where `mayStart` allows. */
export function followSwipes(
  { game }: Session,
  mayStart: (target: Element) => boolean,
  swiped: (direction: string) => void,
): void {
  let pointerId: number | undefined;
  const cancel = (): void => (pointerId = undefined);
  const follow = (judge: typeof game.endSwipe, event: PointerEvent): void => {
    const direction = event.pointerId === pointerId && judge(event.clientX, event.clientY, event.timeStamp);
    if (direction) swiped(direction);
  };

  addEventListener("pointerdown", (event) => {
    // A second finger ends the swipe, wherever it lands.
    const starts = event.isPrimary && event.button === 0 && event.target instanceof Element && mayStart(event.target);
    pointerId = starts ? event.pointerId : undefined;
    if (starts) game.beginSwipe(event.clientX, event.clientY, event.timeStamp);
  });
  addEventListener("pointermove", (event) => {
    // The mouse was let go where this page could not see it.
    if (event.pointerId === pointerId && event.pointerType === "mouse" && event.buttons === 0) cancel();
    follow(game.continueSwipe, event);
  });
  addEventListener("pointerup", (event) => follow(game.endSwipe, event));
  // After a rotation or zoom, the same finger has other coordinates.
  for (const type of ["pointercancel", "resize"]) addEventListener(type, cancel);
}

export function bindSwipes(session: Session): void {
  followSwipes(
    session,
    (target) => !target.closest("a, button, input, label, select, dialog") && !scrollerAround(target),
    (direction) => session.order({ kind: "move", direction }),
  );
}
