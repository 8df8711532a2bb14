// The questions before a long game is lost. The game says when one is due.
import { keepText } from "../words/markup.ts";
import { say } from "../words/say.ts";
import { byId, isFramed } from "./dom.ts";
import type { Page } from "./page.ts";

function askBeforeUnloading(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Chrome before 119 heeds only this.
  event.returnValue = true;
}

export function askBeforeLeaving({ session, dialogs }: Page): void {
  session.subscribe(({ view, news }) => {
    if (news.chosen) dialogs.closeAll();
    if (news.newGame) dialogs.close("abandon");
    if (news.asks) {
      keepText(byId("abandon-waiting"), () => (view.exercise ? say("abandon.waiting") : ""));
      dialogs.open("abandon");
    }
    // In a frame it would hold up the host's own links. At other times it can keep the page out of the back-forward cache.
    if (view.worthKeeping && !isFramed) addEventListener("beforeunload", askBeforeUnloading);
    else removeEventListener("beforeunload", askBeforeUnloading);
  });
}
