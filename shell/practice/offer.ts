import { announce } from "../output/announcements.ts";
import { byId, focusBoard } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { parameters } from "../page/parameters.ts";
import { sentences } from "../words/say.ts";

const movesOnOffer = 30;

/** Once, in the notice's place, during a newcomer's first moves. */
export function offerLesson({ session, settings }: Page): void {
  const cameForOneGame =
    parameters.seed ??
    parameters.board ??
    parameters.puzzle ??
    parameters.endgame ??
    (parameters.daily || location.hash);
  if (cameForOneGame || session.view.best > 0) return;
  const offer = byId("offer");
  let isOn = false;
  session.subscribe(({ view, news }) => {
    if (view.moves > movesOnOffer || view.best > view.score || view.practice || news.newGame) {
      isOn = false;
    } else if (news.moved && !settings.get("lessonOffered")) {
      isOn = true;
      settings.change({ lessonOffered: true });
      announce(sentences(byId("status").textContent, offer.textContent));
    }
    const hidden = !isOn || view.hint !== "";
    if (hidden && offer.contains(document.activeElement)) focusBoard();
    offer.toggleAttribute("hidden", hidden);
  });
}
