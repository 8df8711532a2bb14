import { byId, setText } from "../page/dom.ts";
import { formatNumber } from "../words/format.ts";
import { language } from "../words/language.ts";
import { say, sentences } from "../words/say.ts";
import type { ReviewView } from "./module.ts";
import type { Studio } from "./studio.ts";
import { passFocus, setShown } from "./showing.ts";

/** Returns the way to show a review's faults. The inaccuracies are folded away, and listed only once asked for. */
export function faultList({ analysis }: Studio): (view: ReviewView) => void {
  const fold = byId("review-fold", HTMLDetailsElement);
  const byCost = byId("review-by-cost", HTMLInputElement);
  const heir = byId("review-slider");

  const fill = (list: HTMLElement, slight: boolean, key: string): void => {
    if (list.dataset.key === key) return;
    list.dataset.key = key;
    passFocus(list, heir);
    list.replaceChildren();
    for (const { position, grade, text } of analysis.module.faults(slight)) {
      const button = Object.assign(document.createElement("button"), { textContent: sentences(...text) });
      Object.assign(button.dataset, { action: "review-jump", position, grade });
      list.appendChild(document.createElement("li")).append(button);
    }
  };
  fold.addEventListener("toggle", () => analysis.run(() => undefined));
  byCost.addEventListener("change", () => analysis.run((coach) => coach.sortFaults(byCost.checked)));

  return ({ id, level, sortedByCost, summary: { inaccuracies, mistakes, blunders } }) => {
    const key = [id, level, sortedByCost, language().tag].join();
    byCost.checked = sortedByCost;
    setShown(byId("review-order"), inaccuracies + mistakes + blunders > 1, heir);
    setShown(fold, inaccuracies > 0, heir);
    setText(byId("review-fold-title"), say("review.slight", { number: formatNumber(inaccuracies) }));
    fill(byId("review-faults"), false, `${key} ${mistakes + blunders}`);
    if (fold.open) fill(byId("review-slight"), true, `${key} ${inaccuracies}`);
  };
}
