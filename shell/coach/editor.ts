import { byId, focusOn, onAction } from "../page/dom.ts";
import { speakThrough } from "../output/announcements.ts";
import { dressAsTile } from "../output/tile-cells.ts";
import { onLanguageChange } from "../words/language.ts";
import { say } from "../words/say.ts";
import type { Analysis } from "./analysis.ts";
import { showValue } from "./showing.ts";

const cellCount = 16;
const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4, Enter: 1, " ": 1 };

function nameOf(cell: number): string {
  return say("solve.cell", { row: Math.floor(cell / 4) + 1, column: (cell % 4) + 1 });
}

export function chosenCell(): HTMLInputElement | null {
  return byId("editor-cells").querySelector('[tabindex="0"]');
}

/** After a command has chosen a cell, someone who was typing goes on there. */
export function followChosenCell(): void {
  const cell = chosenCell();
  if (!cell || !byId("editor-cells").contains(document.activeElement)) return;
  cell.focus({ preventScroll: true });
  cell.select();
}

function makeCell(analysis: Analysis, index: number): HTMLInputElement {
  const cell = document.createElement("input");
  // No on-screen keyboard, which would cover the keypad.
  Object.assign(cell, { inputMode: "none", autocomplete: "off", maxLength: 7 });
  const label = (): void => cell.setAttribute("aria-label", nameOf(index));
  label();
  onLanguageChange(label);
  cell.addEventListener("input", () => analysis.run((coach) => coach.typeInCell(index, cell.value)));
  cell.addEventListener("focus", () => {
    analysis.run((coach) => coach.chooseCell(index));
    cell.select();
  });
  cell.addEventListener("keydown", (event) => {
    const step = event.key === "Backspace" && !cell.value ? -1 : steps[event.key];
    if (!step || event.altKey || event.metaKey || (event.shiftKey && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    const next = byId("editor-cells").querySelectorAll("input")[index + step];
    if (next) focusOn(next);
  });
  return cell;
}

function bindKeypad(analysis: Analysis): void {
  const report = byId("editor-report");
  const chosen = (): string => nameOf(analysis.view.solve?.chosen ?? 0);
  for (let value = 2; value <= 131072; value *= 2) {
    const key = byId("editor-keypad").appendChild(document.createElement("button"));
    key.textContent = String(value);
    Object.assign(key.dataset, { action: "editor-key", value });
    dressAsTile(key, value);
  }
  onAction("editor-key", ({ dataset: { value = "" } }) => {
    const filled = chosen();
    analysis.run((coach) => coach.enterTile(value));
    followChosenCell();
    speakThrough(report, say("solve.entered", { cell: filled, tile: value || say("page.empty"), next: chosen() }));
  });
  onAction("solve-clear", () => {
    analysis.run((coach) => coach.clearBoard());
    followChosenCell();
    speakThrough(report, say("solve.cleared"));
  });
}

/** Sixteen fields to type in, and a keypad of tiles that fills the chosen field and moves on. */
export function bindEditor(analysis: Analysis): void {
  const cells = Array.from({ length: cellCount }, (_, index) => makeCell(analysis, index));
  byId("editor-cells").append(...cells);
  bindKeypad(analysis);
  analysis.subscribe(({ solve }) => {
    if (!solve) {
      byId("editor-report").replaceChildren();
      return;
    }
    cells.forEach((cell, index) => {
      const text = solve.texts[index] ?? "";
      showValue(cell, text);
      dressAsTile(cell, Number(text) || 0);
      // The grid is one stop for Tab. The arrow keys move within it.
      cell.tabIndex = index === solve.chosen ? 0 : -1;
    });
  });
}
