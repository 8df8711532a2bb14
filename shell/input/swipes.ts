import type { Session } from "../page/session.ts";
import { scrollerAround } from "./scrolling.ts";

declare global {
  interface GlobalEventHandlersEventMap {
    /** Bubbles from where the pointer landed, with the direction. */
    swipe: CustomEvent<string>;
  }
}

/** In CSS pixels. On an iPhone, a swipe from this near the screen's side is Back or Forward. */
const edge = 32;
const controls = "a, button, input, label, select, summary, textarea";

/** Has the game judge the path of every pointer. */
function recogniseSwipes({ game }: Session): void {
  const targets = new Map<number, EventTarget | null>();
  const follow = (judge: typeof game.landFinger, { pointerId, clientX, clientY, timeStamp }: PointerEvent): void => {
    const [id, detail] = judge(pointerId, clientX, clientY, timeStamp).split(" ");
    if (detail) targets.get(Number(id))?.dispatchEvent(new CustomEvent("swipe", { detail, bubbles: true }));
  };
  const forget = (id: number): void => {
    targets.delete(id);
    game.cancelFinger(id);
  };

  addEventListener("pointerdown", (event) => {
    // With this one alone on the screen, any other was lifted unseen.
    if (event.isPrimary) [...targets.keys()].forEach(forget);
    if (event.button !== 0) return;
    targets.set(event.pointerId, event.target);
    follow(game.landFinger, event);
  });
  addEventListener("pointermove", (event) => {
    // The mouse was let go where this page could not see it.
    if (event.pointerType === "mouse" && event.buttons === 0) forget(event.pointerId);
    follow(game.moveFinger, event);
  });
  addEventListener("pointerup", (event) => {
    follow(game.liftFinger, event);
    forget(event.pointerId);
  });
  addEventListener("pointercancel", ({ pointerId }) => forget(pointerId));
  // After a rotation or zoom, the same finger has other coordinates.
  addEventListener("resize", () => [...targets.keys()].forEach(forget));
}

/** Only a cancelled `touchstart` stops Back. That also cancels the tap, so it is kept from whatever takes one. */
function keepEdgeSwipes(event: TouchEvent): void {
  const { target, changedTouches } = event;
  const isAtEdge = [...changedTouches].some(({ clientX }) => Math.min(clientX, innerWidth - clientX) < edge);
  if (!isAtEdge || !(target instanceof Element) || !event.cancelable) return;
  // The result comes unasked, under fingers that still swipe.
  if (!target.closest(`${controls}, #problem, dialog:not(#result)`) && !scrollerAround(target)) event.preventDefault();
}

export function bindSwipes(session: Session): void {
  recogniseSwipes(session);
  addEventListener("touchstart", keepEdgeSwipes, { passive: false });
  addEventListener("swipe", ({ target, detail: direction }) => {
    if (!(target instanceof Element) || scrollerAround(target)) return;
    // These links lie just under the board, where many a swipe up begins.
    if (target.closest("#offer, #today") ?? !target.closest(`${controls}, dialog`))
      session.order({ kind: "move", direction });
  });
}
