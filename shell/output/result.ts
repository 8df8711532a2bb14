import type { Dialogs } from "../page/dialogs.ts";
import { byId, focusBoard, onAction, setText } from "../page/dom.ts";
import type { Session, Update, View } from "../page/session.ts";
import { words } from "../words/words.ts";

function remarkOn(view: View): string {
  if (!view.countsTowardsBest) return view.practice ? words.practiceResult : words.autoplayResult;
  return view.score === view.best ? words.newBest : "";
}

function fill({ view, news }: Update): void {
  const overTitle = news.won ? words.wonAndOver : words.over;
  setText(byId("result-title"), news.over ? overTitle : words.won);
  setText(byId("result-score"), words.number(view.score));
  setText(byId("result-tile"), String(view.maxTile));
  setText(byId("result-moves"), words.number(view.moves));
  setText(byId("result-remark"), remarkOn(view));
  byId("result").classList.toggle("won", news.won);
  byId("result-again").hidden = !news.over;
  byId("result-continue").hidden = news.over;
}

/** The result of a win or a loss, and the choice that stays on the board after a win. */
export function showResults(session: Session, dialogs: Dialogs): void {
  const choice = byId("keep-playing");
  onAction("keep-playing", () => {
    dialogs.close("result");
    session.run((game) => game.keepPlaying());
  });

  session.subscribe((update) => {
    const { view, news } = update;
    if (news.newGame) dialogs.close("result");
    if (news.over || (news.won && view.state === "won")) {
      fill(update);
      // Enter may have made this move, and the next Enter must not answer the dialog, however late it comes.
      const playsByButton = document.activeElement instanceof HTMLButtonElement;
      dialogs.open("result", { isUnasked: true });
      byId(playsByButton ? "result-title" : news.over ? "result-again" : "result-continue").focus();
    }

    const hidden = session.view.state !== "won" || session.view.paused;
    if (choice.hidden === hidden) return;
    const hadFocus = document.activeElement === choice;
    choice.hidden = hidden;
    if (hadFocus) focusBoard();
    else if (!hidden && document.hasFocus()) choice.focus({ preventScroll: true });
  });
}
