import { byId, isFramed, root, setText } from "../page/dom.ts";
import { offers } from "../page/parameters.ts";
import { changedBoard, type Session } from "../page/session.ts";
import { whenWordsAreHere } from "../words/language.ts";
import { keepText } from "../words/markup.ts";
import { type Message, say, sentences } from "../words/say.ts";
import { announce, dailyCaveats } from "./announcements.ts";
import type { Feedback } from "./feedback.ts";
import { describeHint } from "./hint-text.ts";

const crampedSide = 300;

/** In milliseconds: the time to read a problem that came in the midst of play. */
const readingTime = 5000;
let problemStaysUntil = 0;

/** Shows a problem over the board, until it is touched or the game goes on. */
export function showProblem(problems: Message[], { lingers = false } = {}): void {
  const text = (): string => sentences(...problems);
  problemStaysUntil = lingers ? performance.now() + readingTime : 0;
  keepText(byId("problem"), text);
  whenWordsAreHere(() => announce(text()));
}

function crampedAdvice(boardSide: number): string {
  if (boardSide >= crampedSide || root.classList.contains("expanded") || !offers("expand")) return "";
  const isPhoneOnItsSide = matchMedia("(pointer: coarse) and (orientation: landscape)").matches;
  return isPhoneOnItsSide ? say("notice.crampedPhone") : say("notice.cramped");
}

/** The one line beside the board, which holds whatever matters most just now. */
export function showNotice(session: Session, feedback: Feedback): void {
  let boardSide = Infinity;
  const text = (): string => {
    const { view } = session;
    if (isFramed && !document.hasFocus()) return say("notice.needsFocus");
    if (view.state === "over") return say("notice.over");
    if (view.state === "won") return offers("undo") ? say("notice.chooseAfterWin") : say("result.won");
    if (view.hint) return describeHint(view);
    if (feedback.needsTap) return say("notice.needsTap");
    const atStart = view.moves === 0;
    const caveat = view.countsTowardsBest ? dailyCaveats[view.dailyTry] : undefined;
    if (atStart && caveat) return say(caveat);
    if (atStart && view.challenged) return say("notice.challenge");
    if (atStart && crampedAdvice(boardSide)) return crampedAdvice(boardSide);
    if (!view.countsTowardsBest) return view.practice ? say("notice.practice") : say("notice.autoplay");
    if (view.dailyTry) return say(caveat ?? "notice.daily");
    return atStart ? say("notice.invitation") : crampedAdvice(boardSide);
  };
  const show = (): void => setText(byId("notice"), text());
  const dismissProblem = (): void => keepText(byId("problem"), () => "");

  new ResizeObserver(([entry]) => {
    boardSide = entry?.contentRect.width ?? Infinity;
    show();
  }).observe(byId("play"));
  for (const type of ["focus", "blur", "touchend"]) addEventListener(type, show);
  byId("problem").addEventListener("click", dismissProblem);
  session.subscribe((update) => {
    show();
    if (changedBoard(update) && performance.now() > problemStaysUntil) dismissProblem();
  });
}
