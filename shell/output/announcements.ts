import { byId } from "../page/dom.ts";
import type { Session, Update } from "../page/session.ts";
import type { Direction } from "../words/vocabulary.ts";
import { formatList } from "../words/format.ts";
import { whenWordsAreHere } from "../words/language.ts";
import { type Code, message, say, sentences, type Values } from "../words/say.ts";
import { describeHint } from "./hint-text.ts";

/** In milliseconds. Behind a dialog the live region does not exist, and what it holds on its return is not read. */
const liveRegionReturn = 150;
export const dailyCaveats: Record<string, Code> = { later: "notice.dailyLater", helped: "notice.dailyHelped" };
let waiting: ReturnType<typeof setTimeout> | undefined;

/** Screen readers skip text that has not changed, so a repeat differs by a space that they do not speak. */
export function speakThrough(region: HTMLElement, text: string): void {
  region.textContent = region.textContent === text ? `${text}\u00a0` : text;
}

export function announce(text: string): void {
  clearTimeout(waiting);
  speakThrough(byId("status"), text);
}

function tileAt(tiles: readonly number[], cell: number): Values {
  return { tile: tiles[cell] ?? 0, row: Math.floor(cell / 4) + 1, column: (cell % 4) + 1 };
}

function describeMove({ view, news }: Update): string {
  const made = news.merged.filter((value) => value > 0).sort((first, second) => second - first);
  return sentences(
    say("announce.moved", { direction: say(`direction.${news.moved as Direction}`) }),
    made.length > 0 && say("announce.merged", { tiles: formatList(made), score: view.score }),
    say("announce.spawned", tileAt(view.tiles, news.spawnCell)),
    news.newBest && say("result.newBest"),
    news.won && say("result.won"),
    news.over && say("result.over"),
  );
}

function describe(update: Update, isRetold: boolean): string {
  const { view, news } = update;
  // Autoplay would never let a screen reader finish.
  if (news.moved) return view.autoplaying ? "" : describeMove(update);
  if (news.blocked) return say("announce.blocked", { direction: say(`direction.${news.blocked as Direction}`) });
  if (news.undone) return say("announce.undone", { score: view.score });
  if (news.hinted) return describeHint(view);
  if (!news.newGame && !isRetold) return "";
  if (view.practice) return say("announce.newPracticeGame");
  const [first = "", second = ""] = view.tiles.flatMap((value, cell) =>
    value > 0 ? [message("announce.tileAt", tileAt(view.tiles, cell))] : [],
  );
  const caveat = dailyCaveats[view.dailyTry];
  return sentences(say("announce.newGame", { first, second }), caveat && say(caveat));
}

export function announceUpdates(session: Session): void {
  let wasPausedByHost = false;
  let lastTry = "";
  const tell = (update: Update): void => {
    const { pausedByHost } = update.view;
    if (pausedByHost !== wasPausedByHost) announce(say(pausedByHost ? "announce.paused" : "announce.resumed"));
    wasPausedByHost = pausedByHost;

    // What earlier tries mean for a daily game is known only once it has begun.
    const { dailyTry, moves } = update.view;
    const isRetold = dailyTry !== lastTry && dailyTry in dailyCaveats && moves === 0;
    lastTry = dailyTry;
    const text = describe(update, isRetold);
    if (!text) return;
    clearTimeout(waiting);
    // A new game often comes as a dialog closes.
    if (update.news.newGame || isRetold) waiting = setTimeout(announce, liveRegionReturn, text);
    else announce(text);
  };
  session.subscribe((update) => whenWordsAreHere(() => tell(update)));
}
