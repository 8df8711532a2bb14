import { byId, focusBoard, onAction, setText, tryFocus } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import type { Update, View } from "../page/session.ts";
import { formatNumber } from "../words/format.ts";
import { keepText } from "../words/markup.ts";
import { say } from "../words/say.ts";

function remarkOn(view: View): string {
  if (!view.countsTowardsBest) return view.practice ? say("result.practice") : say("result.autoplay");
  return view.score === view.best ? say("result.newBest") : "";
}

/** Returns the button that most players will want. */
function fill({ view, news }: Update): HTMLElement {
  const overTitle = news.won ? "result.wonAndOver" : "result.over";
  keepText(byId("result-title"), () => say(news.over ? overTitle : "result.won"));
  keepText(byId("result-score"), () => formatNumber(view.score));
  setText(byId("result-tile"), String(view.maxTile));
  keepText(byId("result-moves"), () => formatNumber(view.moves));
  keepText(byId("result-remark"), () => remarkOn(view));
  const result = byId("result");
  result.classList.toggle("won", news.won);
  const offersRematch = news.over && view.challenged && view.score <= view.toBeat;
  const advised = byId(offersRematch ? "result-rematch" : news.over ? "result-again" : "result-continue");
  for (const button of result.querySelectorAll<HTMLElement>("[data-when]")) {
    button.hidden = button !== advised && button.dataset.when !== view.state;
    for (const look of ["primary", "wide"]) button.classList.toggle(look, button === advised);
  }
  result.querySelector("#result-second")?.toggleAttribute("hidden", !news.over || !view.countsTowardsBest);
  return advised;
}

/** The result of a win or a loss, the way back to it, and the choice that stays on the board after a win. */
export function showResults({ session, dialogs }: Page): void {
  const choice = byId("keep-playing");
  // A paused game takes neither order, so this comes before the buttons' own work.
  for (const action of ["keep-playing", "undo"]) onAction(action, () => dialogs.close("result"));

  session.subscribe((update) => {
    const { view, news } = update;
    if (news.newGame) dialogs.close("result");
    if (news.over || (news.won && view.state === "won")) {
      const advised = fill(update);
      // Enter may have made this move, and the next Enter must not answer the dialog, however late it comes.
      const playsByButton = document.activeElement instanceof HTMLButtonElement;
      dialogs.open("result", { isUnasked: true });
      // Where it has to scroll, it begins at the verdict.
      tryFocus(playsByButton ? byId("result-title") : advised);
    }

    const { state, paused, exercise } = session.view;
    byId("reopen").toggleAttribute("hidden", exercise || (state !== "won" && state !== "over"));
    const hidden = state !== "won" || paused;
    if (choice.hidden === hidden) return;
    const hadFocus = document.activeElement === choice;
    choice.hidden = hidden;
    if (hadFocus) focusBoard();
    else if (!hidden && document.hasFocus()) choice.focus({ preventScroll: true });
  });
}
