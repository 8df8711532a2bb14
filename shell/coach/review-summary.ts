import { byId, setText } from "../page/dom.ts";
import { formatNumber, formatPercent } from "../words/format.ts";
import { language } from "../words/language.ts";
import { say, sentences } from "../words/say.ts";
import { BarTable } from "./bar-table.ts";
import type { CoachModule, ReviewView } from "./module.ts";
import type { Easel } from "./easel.ts";
import { passFocus } from "./showing.ts";

/** The part of a review that is about the whole game: accuracy, counts, luck, and the list of faults. */
export class ReviewSummary {
  readonly #module: CoachModule;
  readonly #counts: BarTable;
  readonly #list = byId("review-faults");
  /** The review whose faults are in the list, and their language. */
  #listed = "";

  constructor(module: CoachModule, easel: Easel) {
    this.#module = module;
    this.#counts = new BarTable(byId("review-counts"), module, easel);
  }

  show({ id, summary, verdict, chartWords, faults, rated }: ReviewView): void {
    const listing = `${id} ${language().tag}`;
    if (listing !== this.#listed || faults < this.#list.childElementCount) {
      passFocus(this.#list, byId("review-slider"));
      this.#list.replaceChildren();
      this.#listed = listing;
    }
    const percent = formatPercent(Math.floor(summary.accuracy) / 100);
    setText(byId("review-accuracy"), rated > 1 ? say("review.accuracy", { percent }) : "");
    setText(byId("review-verdict"), sentences(...verdict));
    const { blunders, mistakes, inaccuracies, unluckySpawns } = summary;
    const counts = { blunder: blunders, mistake: mistakes, inaccuracy: inaccuracies, unlucky: unluckySpawns };
    const most = Math.max(1, ...Object.values(counts));
    this.#counts.show(
      Object.entries(counts).map(([grade, count]) => {
        const name = say(`counted.${grade as keyof typeof counts}`);
        return { arrow: "", name, share: count / most, figure: formatNumber(count), grade };
      }),
    );
    for (let index = this.#list.childElementCount; index < faults; index++) {
      const { position, grade, text } = this.#module.fault(index);
      const button = Object.assign(document.createElement("button"), { textContent: sentences(text) });
      Object.assign(button.dataset, { action: "review-jump", position, grade });
      this.#list.appendChild(document.createElement("li")).append(button);
    }
    setText(byId("review-chart-words"), sentences(...chartWords));
  }
}
