import { byId, focusBoard, onAction } from "./dom.ts";
import { guardFirstMoment } from "./first-moment.ts";

/** Opens and closes the page's modal dialogs, which take and return the focus by themselves. */
export class Dialogs {
  // In the order of opening.
  #open: string[] = [];
  readonly #listeners: (() => void)[] = [];

  constructor() {
    onAction("open", (button) => this.open(button.dataset.dialog ?? ""));
    onAction("close", (button) => this.close(button.closest("dialog")?.id ?? ""));
    // Escape is handled here because `close` comes a task late, which would drop a key pressed straight after.
    const escape = ({ target, type }: Event): void => {
      if (target instanceof HTMLDialogElement && (type === "cancel" || !target.open)) this.close(target.id);
    };
    document.addEventListener("cancel", escape, true);
    document.addEventListener("close", escape, true);
  }

  get anyOpen(): boolean {
    return this.#open.length > 0;
  }

  get count(): number {
    return this.#open.length;
  }

  isOpen(id: string): boolean {
    return this.#open.includes(id);
  }

  /** `isUnasked` is for a dialog that interrupts play. */
  open(id: string, { isUnasked = false } = {}): void {
    if (this.isOpen(id)) return;
    this.#open.push(id);
    const dialog = byId(id, HTMLDialogElement);
    dialog.showModal();
    void guardFirstMoment(dialog, isUnasked);
    this.#notify();
  }

  close(id: string): void {
    if (!this.isOpen(id)) return;
    this.#open = this.#open.filter((other) => other !== id);
    const hadFocus = document.hasFocus();
    byId(id, HTMLDialogElement).close();
    this.#notify();
    // Nothing had the focus before the dialog, or what had it is gone.
    const focused = document.activeElement;
    if (hadFocus && (focused === document.body || !focused?.getClientRects().length)) focusBoard();
  }

  /** All but the `kept` that were opened first. */
  closeAll(kept = 0): void {
    // Last first, so that the focus finds its way back.
    for (const id of this.#open.slice(kept).reverse()) this.close(id);
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
