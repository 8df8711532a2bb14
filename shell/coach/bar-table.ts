import { setText } from "../page/dom.ts";
import type { Direction } from "../words/vocabulary.ts";
import { coachWords, type Grade } from "../words/words.ts";
import type { Bar, Bars, CoachModule, RatedBoard } from "./context.ts";
import type { Easel } from "./easel.ts";
import { say } from "./say.ts";

interface Row extends Bar {
  /** The label in words. */
  name: string;
  verdict?: string;
  note?: string;
}

const blankRow: Row = { label: "", name: "", share: 0, figure: "", grade: "" };

/** Four bars painted by Dear ImGui over a list that says the same, each with room for a note beside it. */
export class BarTable {
  readonly #widget: HTMLElement;
  readonly #repaint: () => void;
  #rows: Row[] = [];

  constructor(widget: HTMLElement, module: CoachModule, easel: Easel) {
    this.#widget = widget;
    this.#repaint = easel.attach(widget, (pane) => {
      const bars = [0, 1, 2, 3].map((index): Bar => this.#rows[index] ?? blankRow);
      if (this.#rows.length > 0) module.paintBars(pane, bars as Bars);
    });
  }

  /** Stale rows are those of an earlier board. */
  markStale(stale: boolean): void {
    this.#widget.setAttribute("aria-busy", String(stale));
  }

  show(rows: Row[]): void {
    if (JSON.stringify(rows) === JSON.stringify(this.#rows)) return;
    this.#rows = rows;
    this.#widget.classList.toggle("blank", rows.length === 0);
    this.#widget.querySelectorAll("li").forEach((item, index) => {
      const row = rows[index] ?? blankRow;
      item.dataset.grade = row.grade;
      const texts = [`${row.name} ${row.figure} `, row.verdict ? `${row.verdict}. ` : "", row.note ?? ""];
      item.querySelectorAll("[data-text]").forEach((part, place) => setText(part, texts[place] ?? ""));
    });
    if (rows.length > 0) this.#repaint();
  }

  showRating(rated: RatedBoard): void {
    const rows = (rated.milestone ? rated.moves : []).map(({ direction, chance, figure, grade, reason }) => ({
      label: direction,
      name: coachWords.direction[direction as Direction],
      share: chance,
      figure,
      grade,
      verdict: grade && coachWords.grade[grade as Grade],
      note: reason && say(reason),
    }));
    this.show(rows);
  }
}
