import type { Dialogs } from "../page/dialogs.ts";
import { byId, focusBoard, focusOn, onAction, setText } from "../page/dom.ts";
import type { Session, Update, View } from "../page/session.ts";
import { formatNumber } from "../words/format.ts";
import { keepText } from "../words/markup.ts";
import { say } from "../words/say.ts";

function remarkOn(view: View): string {
  if (!view.countsTowardsBest) return view.practice ? say("result.practice") : say("result.autoplay");
  return view.score === view.best ? say("result.newBest") : "";
}

function fill({ view, news }: Update): void {
  const overTitle = news.won ? "result.wonAndOver" : "result.over";
  keepText(byId("result-title"), () => say(news.over ? overTitle : "result.won"));
  keepText(byId("result-score"), () => formatNumber(view.score));
  setText(byId("result-tile"), String(view.maxTile));
  keepText(byId("result-moves"), () => formatNumber(view.moves));
  keepText(byId("result-remark"), () => remarkOn(view));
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
      focusOn(byId(playsByButton ? "result-title" : news.over ? "result-again" : "result-continue"));
    }

    const hidden = session.view.state !== "won" || session.view.paused;
    if (choice.hidden === hidden) return;
    const hadFocus = document.activeElement === choice;
    choice.hidden = hidden;
    if (hadFocus) focusBoard();
    else if (!hidden && document.hasFocus()) choice.focus({ preventScroll: true });
  });
}
