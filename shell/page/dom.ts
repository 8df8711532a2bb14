export const root = document.documentElement;

export const isFramed = window.parent !== window;

/** On an iPhone or an iPad, every browser is. */
export const isWebKit = "GestureEvent" in window;

export function byId(id: string): HTMLElement;
export function byId<T extends HTMLElement>(id: string, kind: new () => T): T;
export function byId(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page lacks #${id}`);
  return element;
}

/** Scrolls the boxes around an element until it shows. The browser's own way would scroll a host's page too. */
export function reveal(element: Element): void {
  for (let box = element.parentElement; box; box = box.parentElement) {
    const { top, bottom } = element.getBoundingClientRect();
    const edge = box === root ? 0 : box.getBoundingClientRect().top + box.clientTop;
    const above = top - edge - (parseFloat(getComputedStyle(box).scrollPaddingTop) || 0);
    box.scrollTop += Math.min(above, Math.max(0, bottom - edge - box.clientHeight));
    if (box.matches("dialog")) break;
  }
}

/** As `focus()`, but a host's page stays where it is. */
export function focusOn(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  reveal(element);
}

/** Scrolls nothing. False if the element is gone, hidden or not one that takes the focus. */
export function tryFocus(element: Element | null | undefined): boolean {
  if (!(element instanceof HTMLElement) || element === document.body) return false;
  element.focus({ preventScroll: true });
  return element === document.activeElement;
}

export function focusBoard(): void {
  byId("play").focus({ preventScroll: true });
}

/** Leaves unchanged text alone, so that screen readers keep their place and the browser has no layout to do. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function setAvailable(button: Element, available: boolean): void {
  button.setAttribute("aria-disabled", String(!available));
}

/** Handles every button with this `data-action`, now or later in the page. */
export function onAction(name: string, handler: (button: HTMLElement) => void): void {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>(`[data-action="${name}"]`) : null;
    if (button && button.getAttribute("aria-disabled") !== "true") handler(button);
  });
}

/** For browser features that may be missing or forbidden, and that play can do without. */
export function attempt<T>(feature: () => T): T | undefined {
  try {
    const result = feature();
    if (result instanceof Promise) result.catch(() => undefined);
    return result;
  } catch {
    return undefined;
  }
}
