import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { say, sentences } from "../words/say.ts";
import type { Studio } from "./studio.ts";
import { inBrief, setShown } from "./showing.ts";

/** The coach's menu. Returns the way to open it. */
export function bindMenu({ analysis, session, dialogs }: Studio): () => void {
  const menu = byId("coach");
  const firstChoice = byId("guided-switch");

  const showKeptReviews = (): void => {
    menu.querySelectorAll<HTMLElement>('[data-action="reopen-review"]').forEach((button, index) => {
      const kept = analysis.module.keptReview(index);
      setShown(button, kept !== undefined, firstChoice);
      if (!kept || !button.lastElementChild) return;
      const kind = say(kept.opened ? "menu.opened" : kept.practice ? "menu.practice" : "menu.played");
      button.dataset.review = String(kept.id);
      setText(button.lastElementChild, sentences(kind, inBrief(kept)));
    });
  };
  // The rows are in the order of GameKind.
  const showFinishedGames = (): void => {
    menu.querySelectorAll<HTMLElement>('[data-action="review-finished"]').forEach((button, kind) => {
      const game = session.game.lastFinished(kind);
      setShown(button, game.moves > 0, firstChoice);
      if (button.lastElementChild) setText(button.lastElementChild, inBrief(game));
    });
  };
  const show = (): void => {
    for (const button of menu.querySelectorAll(".needs-moves")) setAvailable(button, session.view.moves > 0);
    showKeptReviews();
    showFinishedGames();
  };

  analysis.subscribe(() => {
    if (dialogs.isOpen("coach")) show();
  });
  onAction("reopen-review", ({ dataset }) => analysis.run((coach) => coach.reopenReview(Number(dataset.review))));
  onAction("review-finished", ({ dataset }) => {
    const { record } = session.game.lastFinished(Number(dataset.finished));
    analysis.run((coach) => coach.reviewRecord(record));
  });
  // Practice is a part of its own, which takes it from here.
  menu.querySelector('[data-action="practice"]')?.addEventListener("click", () => dialogs.close("coach"));
  return () => {
    show();
    dialogs.open("coach");
  };
}
