// Nothing done in the game may scroll a host's page. A pull would even reload it, or this one, and lose the game.
import { isFramed } from "../page/dom.ts";

/** The nearest element that a drag from here could scroll. On the board a drag is always a swipe. */
export function scrollerAround(target: EventTarget | null): Element | undefined {
  if (!(target instanceof Element) || target.closest("#play")) return undefined;
  for (let element: Element | null = target; element; element = element.parentElement) {
    const scrolls = element === document.scrollingElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
    if (scrolls && element.scrollHeight > element.clientHeight + 1) return element;
    if (element.matches("dialog")) break;
  }
  return undefined;
}

/** A dialog is also the target of a touch on its backdrop, which scrolls the page. */
export function isWithin(element: Element, { clientX, clientY }: Touch | MouseEvent): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

function mayDrag({ target, touches }: TouchEvent, start: Touch): boolean {
  const { clientX, clientY } = touches[0] ?? start;
  const [right, down] = [clientX - start.clientX, clientY - start.clientY];
  if (!(target instanceof Element) || target.closest("#play")) return false;
  const isPinch = touches.length > 1;
  const isAlongField = target.matches("input, textarea") && Math.abs(right) >= Math.abs(down);
  if (isPinch || isAlongField) return true;
  const scroller = isWithin(target, start) ? scrollerAround(target) : undefined;
  const zoomed = visualViewport && visualViewport.scale > 1.01 ? visualViewport : undefined;
  const roomAbove = (scroller?.scrollTop ?? 0) + (zoomed?.pageTop ?? 0);
  return Boolean(scroller ?? zoomed) && (down <= Math.abs(right) / 2 || roomAbove > 0);
}

/**
 * iOS Safari heeds `overscroll-behavior` only where there is something to scroll, and lets a page refuse a drag only
 * at its first `touchmove`. So every drag is judged there, and refused unless it has a use.
 */
export function preventPullToRefresh(): void {
  let start: Touch | undefined;
  let allowed: boolean | undefined;
  addEventListener("touchstart", ({ touches }) => {
    start = touches[0];
    allowed = undefined;
  });
  const judge = (event: TouchEvent): void => {
    if (start) allowed ??= mayDrag(event, start);
    if (!allowed && event.cancelable) event.preventDefault();
  };
  addEventListener("touchmove", judge, { passive: false });
}

const textField = "textarea, input[type=text], input:not([type])";
// How far each key scrolls, and the controls that have a use of their own for it, besides a list and a slider.
const scrollKeys: Record<string, [step: number, users?: string]> = {
  ArrowLeft: [0, `${textField}, [type=radio]`],
  ArrowRight: [0, `${textField}, [type=radio]`],
  ArrowUp: [-40, "textarea:read-write, [type=radio]"],
  ArrowDown: [40, "textarea:read-write, [type=radio]"],
  PageUp: [-160],
  PageDown: [160],
  Home: [-1e6, ":read-write"],
  End: [1e6, ":read-write"],
  " ": [160, ":read-write, button, summary, [type=checkbox], [type=radio], [type=file]"],
};

/** How far down a key would scroll. Nothing for one that the focused control uses, or that goes Back or Forward. */
export function scrollStepOf({ key, target, shiftKey, altKey, metaKey }: KeyboardEvent): number | undefined {
  const [step, users = "select"] = scrollKeys[key] ?? [];
  if (step === undefined || (step === 0 && (altKey || metaKey)) || !(target instanceof Element)) return undefined;
  if (target.matches(`select, ${users}`) || (key !== " " && target.matches("[type=range]"))) return undefined;
  return key === " " && shiftKey ? -step : step;
}

function hasRoomFor(wheel: WheelEvent): boolean {
  const { target, deltaX, deltaY } = wheel;
  if (!(target instanceof Element) || !isWithin(target, wheel) || Math.abs(deltaX) > Math.abs(deltaY)) return false;
  for (
    let box = scrollerAround(target);
    box;
    box = box.matches("dialog") ? undefined : scrollerAround(box.parentNode)
  ) {
    if ((deltaY < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop) >= 1) return true;
  }
  return false;
}

/** A key or a turn of the wheel that nothing in the frame uses would go on to the host's page. */
export function keepScrollingInFrame(): void {
  if (!isFramed) return;
  addEventListener("keydown", (event) => {
    const top = scrollStepOf(event);
    if (top === undefined || event.defaultPrevented) return;
    event.preventDefault();
    (event.target as Element).closest("dialog")?.scrollBy({ top });
  });
  const judge = (wheel: WheelEvent): void => {
    // With Control it zooms.
    if (!wheel.ctrlKey && !hasRoomFor(wheel)) wheel.preventDefault();
  };
  addEventListener("wheel", judge, { passive: false });
}
