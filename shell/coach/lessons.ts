import { byId, setText } from "../page/dom.ts";
import { say } from "../words/say.ts";
import type { CoachModule, ReviewView } from "./module.ts";
import { setShown } from "./showing.ts";

/** The head of a review: the habits to work on, each a button that shows its worst example. */
export function showLessons(module: CoachModule, { rated, positions, canRetry }: ReviewView): void {
  const heir = byId("review-slider");
  setShown(byId("lessons"), rated === positions && positions > 1, heir);
  setShown(byId("review-retry"), canRetry, heir);
  byId("lessons-none").hidden = module.lesson(0) !== undefined;
  byId("lessons")
    .querySelectorAll("button")
    .forEach((button, index) => {
      const { title, advice, worstMove = 0 } = module.lesson(index) ?? {};
      setShown(button, title !== undefined, heir);
      if (!title || !advice) return;
      button.dataset.position = String(worstMove);
      const texts = [say(title), say(advice), say("lessons.showWorst", { move: worstMove + 1 })];
      [...button.children].forEach((part, place) => setText(part, texts[place] ?? ""));
    });
}
