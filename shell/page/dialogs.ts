import { byId, onAction } from "./dom.ts";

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

  isOpen(id: string): boolean {
    return this.#open.includes(id);
  }

  open(id: string): void {
    if (this.isOpen(id)) return;
    this.#open.push(id);
    byId(id, HTMLDialogElement).showModal();
    this.#notify();
  }

  close(id: string): void {
    if (!this.isOpen(id)) return;
    this.#open = this.#open.filter((other) => other !== id);
    byId(id, HTMLDialogElement).close();
    this.#notify();
  }

  closeAll(): void {
    // Last first, so that the focus finds its way back.
    for (const id of this.#open.toReversed()) this.close(id);
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
