import { focusBoard, isFramed } from "../page/dom.ts";

/** A swipe makes no click, so by itself it would leave the keyboard with the host. */
export function takeFocusOnTouch(): void {
  if (!isFramed) return;
  const take = (): void => {
    if (document.hasFocus()) return;
    window.focus();
    focusBoard();
  };
  addEventListener("pointerdown", take);
  // Safari lets a frame take the focus only once the finger lifts.
  addEventListener("pointerup", take);
}

// The button last pressed by a pointer, until the focus leaves it for the board or the player turns to Tab.
let clicked: Element | null = null;

/** A clicked button must not keep the focus, or Space would press it again. Any other focus stays where it is. */
export function leaveClickedButton(): void {
  if (document.activeElement !== clicked) return;
  clicked = null;
  focusBoard();
}

export function returnFocusAfterClicks(): void {
  const noteClick = ({ target, detail }: MouseEvent): void => {
    if (!(target instanceof Element) || target.closest("dialog")) return;
    // A key's click has no `detail`, and a screen reader's has no pointer over the button.
    clicked = detail > 0 ? target.closest("button:hover") : null;
  };
  addEventListener("click", noteClick, true);
  // After the button's own work, which may have closed a dialog, or hidden the button as Retry does.
  addEventListener("click", () => {
    leaveClickedButton();
    if (document.activeElement?.getClientRects().length === 0) focusBoard();
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") clicked = null;
  });
}
