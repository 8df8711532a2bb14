import { byId, setAvailable, setText } from "../page/dom.ts";
import { offers } from "../page/parameters.ts";
import { formatNumber } from "../words/format.ts";
import { onLanguageChange } from "../words/language.ts";
import { say } from "../words/say.ts";
import type { Desk } from "./context.ts";
import { describeToday, standingOn } from "./daily.ts";

/** The More menu. Returns the way to open it. */
export function bindMenu(desk: Desk): () => void {
  const { pieces, session, dialogs } = desk;
  const menu = byId("more");
  const show = (): void => {
    if (offers("daily")) setText(byId("daily-about"), describeToday(desk));
    const { topTile, inProgress } = standingOn(desk);
    menu.querySelector('[data-action="share-daily"]')?.toggleAttribute("hidden", !topTile || inProgress);
    for (const button of menu.querySelectorAll<HTMLElement>('[data-action="share"]')) {
      const { finished } = button.dataset;
      const { score, moves } = finished ? session.game.lastFinished(Number(finished)) : session.view;
      if (finished) button.hidden = moves === 0;
      else setAvailable(button, moves > 0);
      const about = say("menu.gameInBrief", { score: formatNumber(score), count: formatNumber(moves) });
      if (button.lastElementChild) setText(button.lastElementChild, moves > 0 ? about : say("more.noMoves"));
    }
  };
  const refresh = (): void => {
    if (dialogs.isOpen("more")) show();
  };
  pieces.subscribe(refresh);
  onLanguageChange(refresh);
  return () => {
    show();
    dialogs.open("more");
  };
}
