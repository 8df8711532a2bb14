import { byId, onAction } from "../page/dom.ts";
import { dressAsTile } from "../output/tile-cells.ts";
import { coachWords } from "../words/words.ts";

const cellCount = 16;
const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4, Enter: 1, " ": 1 };

/** Sixteen fields to type in, and a keypad of tiles that fills the chosen field and moves on. */
export class Editor {
  readonly #cells: HTMLInputElement[];
  readonly #changed: () => void;
  #chosen = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#cells = Array.from({ length: cellCount }, (_, index) => this.#makeCell(index));
    byId("editor-cells").append(...this.#cells);
    for (let value = 2; value <= 131072; value *= 2) {
      const key = byId("editor-keypad").appendChild(document.createElement("button"));
      key.textContent = String(value);
      Object.assign(key.dataset, { action: "editor-key", value });
      dressAsTile(key, value);
    }
    onAction("editor-key", (key) => {
      this.show(this.texts.with(this.#chosen, key.dataset.value ?? ""));
      this.#choose((this.#chosen + 1) % cellCount);
    });
  }

  get texts(): string[] {
    return this.#cells.map((cell) => cell.value);
  }

  load(tiles: readonly number[]): void {
    this.show(tiles.map((value) => (value === 0 ? "" : String(value))));
    this.#choose(0);
  }

  show(texts: readonly string[]): void {
    this.#cells.forEach((cell, index) => {
      const text = texts[index] ?? "";
      if (cell.value !== text) cell.value = text;
      dressAsTile(cell, Number(text) || 0);
    });
    this.#changed();
  }

  #choose(chosen: number): void {
    this.#chosen = chosen;
    // The grid is one stop for Tab. The arrow keys move within it.
    this.#cells.forEach((cell, index) => (cell.tabIndex = index === chosen ? 0 : -1));
  }

  #makeCell(index: number): HTMLInputElement {
    const cell = document.createElement("input");
    // No on-screen keyboard, which would cover the keypad.
    Object.assign(cell, { inputMode: "none", autocomplete: "off", maxLength: 7 });
    cell.setAttribute("aria-label", coachWords.cell(Math.floor(index / 4) + 1, (index % 4) + 1));
    cell.addEventListener("input", () => this.show(this.texts));
    cell.addEventListener("focus", () => {
      this.#choose(index);
      cell.select();
    });
    cell.addEventListener("keydown", (event) => {
      const step = steps[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#cells[index + step]?.focus();
    });
    return cell;
  }
}
