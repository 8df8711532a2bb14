import { byId } from "../page/dom.ts";
import type { Session, Update } from "../page/session.ts";
import type { Direction } from "../words/vocabulary.ts";
import { words } from "../words/words.ts";

/** In milliseconds. Behind a dialog the live region does not exist, and what it holds on its return is not read. */
const liveRegionReturn = 150;
let waiting: ReturnType<typeof setTimeout> | undefined;

/** Screen readers skip text that has not changed, so a repeat differs by a space that they do not speak. */
export function speakThrough(region: HTMLElement, text: string): void {
  region.textContent = region.textContent === text ? `${text}\u00a0` : text;
}

export function announce(text: string): void {
  clearTimeout(waiting);
  speakThrough(byId("status"), text);
}

function describeTile(tiles: readonly number[], cell: number): string {
  return words.tileAt(tiles[cell] ?? 0, Math.floor(cell / 4) + 1, (cell % 4) + 1);
}

function describeMove({ view, news }: Update): string {
  const made = news.merged.filter((value) => value > 0).sort((first, second) => second - first);
  const sentences = [
    words.moved(news.moved as Direction),
    made.length > 0 && words.merged(made, view.score),
    words.spawned(describeTile(view.tiles, news.spawnCell)),
    news.newBest && words.newBest,
    news.won && words.won,
    news.over && words.over,
  ];
  return sentences.filter(Boolean).join(" ");
}

function describe(update: Update): string {
  const { view, news } = update;
  // Autoplay would never let a screen reader finish.
  if (news.moved) return view.autoplaying ? "" : describeMove(update);
  if (news.blocked) return words.blocked(news.blocked as Direction);
  if (news.undone) return words.undone(view.score);
  if (news.hinted) return words.hint(view.hint as Direction, view.hintSource);
  if (!news.newGame) return "";
  if (view.practice) return words.newPracticeGame;
  return words.newGame(view.tiles.flatMap((value, cell) => (value > 0 ? [describeTile(view.tiles, cell)] : [])));
}

export function announceUpdates(session: Session): void {
  let wasPausedByHost = false;
  session.subscribe((update) => {
    const { pausedByHost } = update.view;
    if (pausedByHost !== wasPausedByHost) announce(pausedByHost ? words.paused : words.resumed);
    wasPausedByHost = pausedByHost;

    const text = describe(update);
    if (!text) return;
    clearTimeout(waiting);
    // A new game often comes as a dialog closes.
    if (update.news.newGame) waiting = setTimeout(announce, liveRegionReturn, text);
    else announce(text);
  });
}
