import { byId, focusBoard, isFramed, onAction, tryFocus } from "./dom.ts";
import { guardFirstMoment } from "./first-moment.ts";
import { Source } from "./source.ts";

const tabStops = ':is(a, button, input, select, summary, textarea, [tabindex]):not([tabindex="-1"])';

/** Left to itself a dialog moves the focus as it opens and closes, which scrolls a host's page and takes its keyboard. */
function showQuietly(dialog: HTMLDialogElement): void {
  (document.activeElement as HTMLElement | null)?.blur();
  dialog.inert = true;
  dialog.showModal();
  dialog.inert = false;
}

/** Opens and closes the page's modal dialogs, and moves the focus into them and back. */
export class Dialogs extends Source {
  /** What had the focus before each, in the order of opening. */
  readonly #open = new Map<string, Element | null>();
  #arePutAway = false;

  constructor() {
    super();
    onAction("open", (button) => this.open(button.dataset.dialog ?? ""));
    onAction("close", (button) => this.close(button.closest("dialog")?.id ?? ""));
    // Escape is handled here because `close` comes a task late, which would drop a key pressed straight after.
    const escape = ({ target, type }: Event): void => {
      if (this.#arePutAway || !(target instanceof HTMLDialogElement)) return;
      if (type === "cancel" || !target.open) this.close(target.id);
    };
    document.addEventListener("cancel", escape, true);
    document.addEventListener("close", escape, true);
  }

  get anyOpen(): boolean {
    return this.count > 0;
  }

  get count(): number {
    return this.#open.size;
  }

  isOpen(id: string): boolean {
    return this.#open.has(id);
  }

  /** `isUnasked` is for a dialog that interrupts play. */
  open(id: string, { isUnasked = false } = {}): void {
    if (this.isOpen(id)) return;
    this.#open.set(id, document.activeElement);
    if (!this.#arePutAway) {
      const dialog = byId(id, HTMLDialogElement);
      showQuietly(dialog);
      dialog.scrollTop = 0;
      this.focusTop();
      void guardFirstMoment(dialog, isUnasked);
    }
    this.tell();
  }

  close(id: string): void {
    const opener = this.#open.get(id);
    if (!this.#open.delete(id)) return;
    const hadFocus = document.hasFocus();
    byId(id, HTMLDialogElement).close();
    if (hadFocus || !isFramed) tryFocus(opener);
    this.tell();
    // Nothing had the focus before the dialog, or what had it is gone.
    const focused = document.activeElement;
    if (hadFocus && (focused === document.body || !focused?.getClientRects().length) && !this.focusTop()) focusBoard();
  }

  /** All but the `kept` that were opened first. */
  closeAll(kept = 0): void {
    // Last first, so that the focus finds its way back.
    for (const id of [...this.#open.keys()].slice(kept).reverse()) this.close(id);
  }

  /** Dialogs that are put away do not show, but count as open, so no tool loses its state. */
  setPutAway(away: boolean): void {
    this.#arePutAway = away;
    for (const id of this.#open.keys()) {
      const dialog = byId(id, HTMLDialogElement);
      if (away) dialog.close();
      else showQuietly(dialog);
    }
  }

  /** Gives the focus to the uppermost dialog's first control. False without one. */
  focusTop(): boolean {
    const id = [...this.#open.keys()].at(-1);
    return id !== undefined && [...byId(id).querySelectorAll(tabStops)].some(tryFocus);
  }
}
