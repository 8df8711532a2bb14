// The panel beside the board, and what a screen reader hears of it.
import { announce } from "../output/announcements.ts";
import { lightCells } from "../output/lights.ts";
import { byId, focusBoard, focusOn, setAvailable, setText } from "../page/dom.ts";
import type { Update } from "../page/session.ts";
import { formatDate } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import { describeBoard } from "./board-words.ts";
import type { Card } from "./module.ts";

/** In milliseconds. A live region says nothing while a dialog closes over it, or the focus moves. */
const settlingTime = 150;
const moveButtons = '#pad button, #controls [data-action="hint"]';
let waiting = 0;

/** `date` is such as 20270131. */
function formatPuzzleDate(date: number): string {
  const time = Date.UTC(Math.floor(date / 10000), (Math.floor(date / 100) % 100) - 1, date % 100);
  return formatDate(time, { dateStyle: "medium", timeZone: "UTC" });
}

function captionOf({ title, number, count, date }: Card): string {
  if (date) return say("puzzle.caption", { date: formatPuzzleDate(date) });
  return say("practice.caption", { title: title ?? "", number, total: count });
}

/** A drill's reason, like a rating's, is worded without a full stop. */
function detailOf({ detail }: Card): string {
  if (!detail) return "";
  return /^(reason\.|drill\.(locks|misses))/.test(detail.code) ? say("hint.sentence", { text: detail }) : say(detail);
}

/** Returns the Share button, if it is on show. */
function showShare({ line, date }: Card): HTMLElement | null {
  const share = document.getElementById("exercise-share");
  share?.toggleAttribute("hidden", !line);
  if (!share || !line) return null;
  share.dataset.line = say({ ...line, arguments: { ...line.arguments, date: formatPuzzleDate(date) } });
  share.dataset.query = `?puzzle=${date}`;
  return share;
}

export function showCard(card: Card | undefined, boardChanged: boolean): void {
  const panel = byId("exercise");
  const isOpen = card?.standing === "open";
  if (boardChanged && (isOpen || !card) && panel.contains(document.activeElement)) focusBoard();
  panel.toggleAttribute("hidden", !card);
  if (card || boardChanged) lightCells(byId("play"), card?.lights ?? 0);
  if (!card) return;

  const retry = byId("exercise-retry");
  const next = byId("exercise-next");
  const share = showShare(card);
  const advised = card.standing === "passed" ? (share ?? next) : retry;
  next.hidden = card.date > 0 && advised !== next;
  panel.dataset.standing = card.standing;
  setText(byId("exercise-caption"), captionOf(card));
  setText(byId("exercise-headline"), card.headline ? say(card.headline) : "");
  setText(byId("exercise-detail"), detailOf(card));
  setText(next, say(card.standing !== "passed" ? "practice.skip" : card.isLast ? "practice.finish" : "practice.next"));
  setAvailable(retry, card.canRetry);
  for (const button of [retry, next]) button.classList.toggle("primary", !isOpen && button === advised);
  // The game takes no move after a verdict. The page makes these available again at each update.
  if (!isOpen) for (const button of document.querySelectorAll(moveButtons)) setAvailable(button, false);
  // So that Enter goes on. Whoever plays by the Move buttons keeps their place, and is safe from a second Enter.
  const playsByButton = document.activeElement instanceof HTMLButtonElement;
  if (boardChanged && !isOpen && !playsByButton && document.hasFocus()) focusOn(advised);
}

/** Adds to what the page has just announced of this update. */
export function tellCard(card: Card | undefined, { view, news }: Update): void {
  const headline = card?.headline && say(card.headline);
  if (news.swapped) {
    const text = card
      ? sentences(captionOf(card), headline, detailOf(card), describeBoard(view.tiles))
      : say("practice.left", { score: view.score });
    clearTimeout(waiting);
    waiting = window.setTimeout(announce, settlingTime, text);
  } else if (news.moved || news.undone || news.newGame) {
    clearTimeout(waiting);
    if (card) announce(sentences(byId("status").textContent, headline, card.standing !== "open" && detailOf(card)));
  }
}
