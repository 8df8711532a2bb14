import { byId, onAction } from "./dom.ts";

/** Opens and closes the page's modal dialogs, which take and return the focus by themselves. */
export class Dialogs {
  readonly #listeners: (() => void)[] = [];

  constructor() {
    onAction("open", (button) => this.open(button.dataset.dialog ?? ""));
    onAction("close", (button) => this.close(button.closest("dialog")?.id ?? ""));
    // Escape is handled here because `close` comes a task late, which would drop a key pressed straight after.
    const escape = (event: Event): void => {
      if (event.target instanceof HTMLDialogElement) this.close(event.target.id);
    };
    document.addEventListener("cancel", escape, true);
    document.addEventListener("close", () => this.#notify(), true);
  }

  get anyOpen(): boolean {
    return document.querySelector("dialog[open]") !== null;
  }

  isOpen(id: string): boolean {
    return byId(id, HTMLDialogElement).open;
  }

  open(id: string): void {
    if (this.isOpen(id)) return;
    byId(id, HTMLDialogElement).showModal();
    this.#notify();
  }

  close(id: string): void {
    if (!this.isOpen(id)) return;
    byId(id, HTMLDialogElement).close();
    this.#notify();
  }

  closeAll(): void {
    // Last first, so that the focus finds its way back.
    for (const dialog of [...document.querySelectorAll("dialog")].reverse()) this.close(dialog.id);
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
