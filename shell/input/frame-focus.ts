import { byId, isFramed } from "../page/dom.ts";

/** A swipe makes no click, so by itself it would leave the keyboard with the host. */
export function takeFocusOnTouch(): void {
  if (!isFramed) return;
  const take = (): void => {
    if (document.hasFocus()) return;
    window.focus();
    byId("play").focus({ preventScroll: true });
  };
  addEventListener("pointerdown", take);
  // Safari lets a frame take the focus only once the finger lifts.
  addEventListener("pointerup", take);
}
