import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { formatNumber } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import type { Workshop } from "./context.ts";
import { setShown } from "./showing.ts";

function inBrief({ score, moves }: { score: number; moves: number }): string {
  return say("menu.gameInBrief", { score: formatNumber(score), count: formatNumber(moves) });
}

/** The coach's menu. Returns the way to open it. */
export function bindMenu({ analysis, session, dialogs, startGame }: Workshop): () => void {
  const menu = byId("coach");
  const firstChoice = byId("overlay-switch");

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
    menu.querySelectorAll<HTMLElement>(".finished").forEach((row, kind) => {
      const { score, moves } = session.game.lastFinished(kind);
      const about = row.querySelector("small");
      setShown(row, moves > 0, firstChoice);
      if (about) setText(about, inBrief({ score, moves }));
      const game = row.querySelector("b")?.textContent ?? "";
      for (const button of row.querySelectorAll("button")) {
        const label = say(button.dataset.action === "share" ? "menu.shareOf" : "menu.reviewOf", { game });
        button.setAttribute("aria-label", label);
      }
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
