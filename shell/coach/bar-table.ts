import { lightCells } from "../output/lights.ts";
import { setText } from "../page/dom.ts";
import { formatChance } from "../words/format.ts";
import { onLanguageChange } from "../words/language.ts";
import { say } from "../words/say.ts";
import type { Direction, Grade } from "../words/vocabulary.ts";
import type { Bar, Bars, CoachModule, RatedBoard } from "./module.ts";
import type { Easel } from "./easel.ts";

interface Row extends Omit<Bar, "middle"> {
  name: string;
  figure: string;
  verdict?: string;
  note?: string;
  lights?: number;
}

const blankRow: Row = { arrow: "", name: "", share: 0, figure: "", grade: "" };

/** A list of four names, figures and notes, in which Dear ImGui paints the bars, and arrows in place of directions. */
export class BarTable {
  readonly #widget: HTMLElement;
  readonly #repaint: () => void;
  #rows: Row[] = [];
  #pointedAt = -1;
  #lightUp = (): void => undefined;

  constructor(widget: HTMLElement, module: CoachModule, easel: Easel) {
    this.#widget = widget;
    this.#repaint = easel.attach(widget, (pane) => {
      const bars = [...widget.querySelectorAll<HTMLElement>(".figure")].map((figure, index): Bar => ({
        ...(this.#rows[index] ?? blankRow),
        middle: (figure.offsetTop + figure.offsetHeight / 2) / widget.offsetHeight,
      }));
      if (this.#rows.length > 0) module.paintBars(pane, bars as Bars);
    });
    const release = (): void => void widget.style.removeProperty("min-height");
    addEventListener("resize", release);
    onLanguageChange(release);
  }

  /** Lights the tiles of the row under the pointer in this `.square`, and otherwise those that `usual` gives. */
  lightIn(square: HTMLElement, usual = (): number => 0): void {
    let lit = 0;
    this.#lightUp = () => {
      const cells = this.#rows[this.#pointedAt]?.lights ?? usual();
      // Practice lights the game's board too.
      if (cells !== lit) lightCells(square, (lit = cells));
    };
    const pointAt = (row: number): void => {
      this.#pointedAt = row;
      this.#lightUp();
    };
    this.#widget.querySelectorAll("li").forEach((item, row) => {
      item.addEventListener("pointerenter", () => pointAt(row));
      item.addEventListener("pointerleave", () => pointAt(-1));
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
      const texts = [row.name, row.figure, row.verdict, row.note];
      item.querySelectorAll(".twin, .figure, .note > *").forEach((part, place) => setText(part, texts[place] ?? ""));
    });
    if (rows.length === 0) return;
    // It grows for a long note and never shrinks back, or what lies around it would jump at every move.
    this.#widget.style.minHeight = getComputedStyle(this.#widget).height;
    this.#repaint();
  }

  showRating(rated?: RatedBoard): void {
    const rows = (rated?.caption ? rated.moves : []).map(
      ({ direction, chance, exact, figure, grade, reason, lights }) => ({
        arrow: direction,
        name: say(`directionLabel.${direction as Direction}`),
        share: chance,
        figure: formatChance(figure),
        grade,
        verdict:
          grade && say(exact ? "rating.exactVerdict" : "rating.verdict", { grade: say(`grade.${grade as Grade}`) }),
        note: reason && say(reason),
        lights,
      }),
    );
    this.show(rows);
    this.#lightUp();
  }
}
