import { byId, setText } from "../page/dom.ts";
import { say } from "../words/say.ts";
import type { CoachModule, ReviewView } from "./module.ts";
import { setShown } from "./showing.ts";

/** The habits to work on, each with a button for its worst example and one for its drills. */
export function showLessons(module: CoachModule, { rated, positions, canRetry }: ReviewView): void {
  const heir = byId("review-slider");
  setShown(byId("lessons"), rated === positions && positions > 1, heir);
  setShown(byId("review-retry"), canRetry, heir);
  byId("lessons-none").hidden = module.lesson(0) !== undefined;
  byId("lessons")
    .querySelectorAll("li")
    .forEach((item, index) => {
      const { title, advice, worstMove = 0, theme = "" } = module.lesson(index) ?? {};
      setShown(item, title !== undefined, heir);
      if (!title || !advice) return;
      const texts = [say(title), say(advice), say("lessons.showWorst", { move: worstMove + 1 })];
      item
        .querySelectorAll("b, small, [data-action=review-jump]")
        .forEach((part, place) => setText(part, texts[place] ?? ""));
      for (const button of item.querySelectorAll("button"))
        Object.assign(button.dataset, { position: worstMove, drills: theme });
    });
}
