import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { coachWords } from "../words/words.ts";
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
      const kind = coachWords.game[kept.opened ? "opened" : kept.practice ? "practice" : "played"];
      button.dataset.review = String(kept.id);
      setText(button.lastElementChild, `${kind}. ${coachWords.gameInBrief(kept.score, kept.moves)}`);
    });
  };
  // The rows are in the order of GameKind.
  const showFinishedGames = (): void => {
    menu.querySelectorAll<HTMLElement>(".finished").forEach((row, kind) => {
      const { score, moves } = session.game.lastFinished(kind);
      const about = row.querySelector("small");
      setShown(row, moves > 0, firstChoice);
      if (about) setText(about, coachWords.gameInBrief(score, moves));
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
  onAction("daily", () => startGame(session.game.dailySeed(Date.now())));
  return () => {
    show();
    dialogs.open("coach");
  };
}
