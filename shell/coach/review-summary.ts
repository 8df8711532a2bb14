import { byId, setText } from "../page/dom.ts";
import { formatChance, formatNumber, formatPercent } from "../words/format.ts";
import { language } from "../words/language.ts";
import { type Code, say, sentences } from "../words/say.ts";
import type { Direction } from "../words/vocabulary.ts";
import { BarTable } from "./bar-table.ts";
import type { CoachModule, ReviewView } from "./module.ts";
import type { Easel } from "./easel.ts";
import { passFocus } from "./showing.ts";

function verdictOn(blameOnMoves: number | undefined): string {
  if (blameOnMoves === undefined) return say("review.nothingLost");
  // Rounded first, so that the two add up.
  const share = Math.round(100 * blameOnMoves) / 100;
  return say("review.blame", { moves: formatPercent(share), luck: formatPercent(1 - share) });
}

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

  show({ id, summary, blameOnMoves, faults, rated }: ReviewView): void {
    const listing = `${id} ${language().tag}`;
    if (listing !== this.#listed || faults < this.#list.childElementCount) {
      passFocus(this.#list, byId("review-slider"));
      this.#list.replaceChildren();
      this.#listed = listing;
    }
    const percent = formatPercent(Math.floor(summary.accuracy) / 100);
    setText(byId("review-accuracy"), rated > 1 ? say("review.accuracy", { percent }) : "");
    setText(byId("review-verdict"), rated > 1 ? verdictOn(blameOnMoves) : "");
    const { blunders, mistakes, inaccuracies, unluckySpawns } = summary;
    const counts = { blunder: blunders, mistake: mistakes, inaccuracy: inaccuracies, unlucky: unluckySpawns };
    const most = Math.max(1, ...Object.values(counts));
    this.#counts.show(
      Object.entries(counts).map(([grade, count]) => {
        const name = say(`counted.${grade as keyof typeof counts}`);
        return { arrow: "", name, share: count / most, figure: formatNumber(count), grade };
      }),
    );
    for (let fault = this.#list.childElementCount; fault < faults; fault++)
      this.#addFault(this.#module.positionOfFault(fault));
    this.#showChartInWords(rated);
  }

  #addFault(position: number): void {
    const { grade, played, best } = this.#module.positionAt(position);
    const button = document.createElement("button");
    Object.assign(button.dataset, { action: "review-jump", position, grade });
    button.textContent = say(`fault.${grade}` as Code, {
      move: position + 1,
      played: say(`direction.${played as Direction}`),
      best: say(`direction.${best as Direction}`),
    });
    this.#list.appendChild(document.createElement("li")).append(button);
  }

  #showChartInWords(rated: number): void {
    const samples = [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => Math.floor(share * (rated - 2)));
    const points = [...new Set(rated > 1 ? samples : [])].map((position) => {
      const { before, rated: rating } = this.#module.positionAt(position);
      return say("review.chartPoint", { move: position + 1, chance: formatChance(before), tile: rating.milestone });
    });
    setText(byId("review-chart-words"), sentences(...points));
  }
}
