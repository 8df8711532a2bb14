import { byId, isFramed, root, setText } from "../page/dom.ts";
import { offers } from "../page/parameters.ts";
import { changedBoard, type Session } from "../page/session.ts";
import type { Direction } from "../words/vocabulary.ts";
import { words } from "../words/words.ts";
import { announce } from "./announcements.ts";
import type { Feedback } from "./feedback.ts";

const crampedSide = 300;

/** Shows a problem over the board, until it is touched or the game goes on. */
export function showProblem(text: string): void {
  setText(byId("problem"), text);
  announce(text);
}

function crampedAdvice(boardSide: number): string {
  if (boardSide >= crampedSide || root.classList.contains("expanded") || !offers("expand")) return "";
  const isPhoneOnItsSide = matchMedia("(pointer: coarse) and (orientation: landscape)").matches;
  return isPhoneOnItsSide ? words.crampedPhone : words.cramped;
}

/** The one line beside the board, which holds whatever matters most just now. */
export function showNotice(session: Session, feedback: Feedback): void {
  let boardSide = Infinity;
  const text = (): string => {
    const { view, game } = session;
    if (isFramed && !document.hasFocus()) return words.needsFocus;
    if (view.state === "over") return words.overNotice;
    if (view.state === "won") return offers("undo") ? words.chooseAfterWin : words.won;
    if (view.hint) return words.hint(view.hint as Direction, view.hintSource);
    if (feedback.needsTap) return words.needsTap;
    const atStart = view.moves === 0;
    if (atStart && crampedAdvice(boardSide)) return crampedAdvice(boardSide);
    if (!view.countsTowardsBest) return view.practice ? words.practiceNotice : words.autoplayNotice;
    if (view.seed === game.dailySeed(Date.now())) return words.dailyNotice;
    return atStart ? words.invitation : crampedAdvice(boardSide);
  };
  const show = (): void => setText(byId("notice"), text());
  const dismissProblem = (): void => setText(byId("problem"), "");

  new ResizeObserver(([entry]) => {
    boardSide = entry?.contentRect.width ?? Infinity;
    show();
  }).observe(byId("play"));
  for (const type of ["focus", "blur", "touchend"]) addEventListener(type, show);
  byId("problem").addEventListener("click", dismissProblem);
  session.subscribe((update) => {
    show();
    if (changedBoard(update)) dismissProblem();
  });
}
