import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { coachWords, words } from "../words/words.ts";
import type { Workshop } from "./context.ts";
import { setShown } from "./showing.ts";

/** The coach's menu. Returns the way to open it. */
export function bindMenu({ analysis, session, dialogs, startGame }: Workshop): () => void {
  const menu = byId("coach");
  const firstChoice = byId("overlay-switch");

  const showKeptReviews = (): void => {
    menu.querySelectorAll<HTMLElement>('[data-action="reopen-review"]').forEach((button, index) => {
      const kept = analysis.module.keptReview(index);
      setShown(button, kept !== undefined, firstChoice);
      if (!kept || !button.lastElementChild) return;
      const kind = coachWords.game[kept.opened ? "opened" : kept.practice ? "practice" : "own"];
      button.dataset.review = String(kept.id);
      setText(button.lastElementChild, coachWords.gameInBrief(kind, words.number(kept.score), kept.moves));
    });
  };
  const show = (): void => {
    for (const button of menu.querySelectorAll(".needs-moves")) setAvailable(button, session.view.moves > 0);
    showKeptReviews();
  };

  analysis.subscribe(() => {
    if (dialogs.isOpen("coach")) show();
  });
  onAction("reopen-review", ({ dataset }) => analysis.run((coach) => coach.reopenReview(Number(dataset.review))));
  onAction("daily", () => startGame(session.game.dailySeed(Date.now())));
  return () => {
    show();
    dialogs.open("coach");
  };
}
