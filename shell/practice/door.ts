// The ways into Practice, which is loaded the first time that one is taken.
import { announce } from "../output/announcements.ts";
import { showProblem } from "../output/notice.ts";
import { byId, focusBoard, onAction } from "../page/dom.ts";
import { offers, parameters } from "../page/parameters.ts";
import { loadPart } from "../page/parts/load.ts";
import type { Session } from "../page/session.ts";
import type { Settings } from "../page/stored/settings.ts";
import { message, sentences } from "../words/say.ts";
import type { Practice, PracticeContext } from "./context.ts";

const movesOnOffer = 30;

/** Once, in the notice's place, during a newcomer's first moves. */
function offerLesson(session: Session, settings: Settings): void {
  const cameForOneGame = parameters.seed ?? parameters.board ?? (parameters.daily || location.hash);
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

export function bindPracticeDoor(context: PracticeContext, settings: Settings): void {
  if (!offers("coach")) return;
  let loading: Promise<Practice> | undefined;
  const enter = async (way: keyof Practice, button: HTMLElement): Promise<void> => {
    button.setAttribute("aria-busy", "true");
    loading ??= loadPart("practice").then((start) => start(context));
    const practice = await loading.catch(() => (loading = undefined));
    button.removeAttribute("aria-busy");
    if (context.session.view.pausedByHost) return;
    context.dialogs.closeAll();
    if (practice) practice[way]();
    else showProblem(message("problem.coachFailed"));
  };
  onAction("practice", (button) => void enter("showSets", button));
  onAction("first-lesson", (button) => void enter("startLesson", button));
  offerLesson(context.session, settings);
}
