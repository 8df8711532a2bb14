// A pull on the page reloads it, or the host's page, and that loses the game.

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
function isWithin(element: Element, { clientX, clientY }: Touch): boolean {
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
