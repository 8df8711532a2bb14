// Notes how far each game got. The first move waits for this file, so that no game is lost for want of a later one.
import { attempt } from "../page/dom.ts";
import { randomSeed, type Session, type View } from "../page/session.ts";
import { allPieces, offerPiece } from "../page/stored/pieces.ts";
import * as storage from "../page/stored/storage.ts";
import { onAccuracy } from "./accuracy.ts";
import type { Ledger } from "./ledger.ts";

export const dayLength = 86_400_000;
const key = "twenty48:stats";

/** In UTC, as the daily game counts. */
export function today(): number {
  return Math.floor(Date.now() / dayLength);
}

export interface Tracker {
  /** The game in play. `day` is set for a daily game, and is the day on which it began. */
  game: { id: number; day: number | undefined };
  /** Whether ledger.ts has taken over the writing to storage. */
  isRelieved: boolean;
}

/** Later than every entry, so that a clock that was set back does not hide a game behind a clearing. */
function nextMoment(): number {
  const known = [storage.read(key), allPieces()?.stats].join().matchAll(/"at":(\d{1,14})\b/g);
  return [...known].reduce((latest, [, at]) => Math.max(latest, Number(at) + 1), Date.now());
}

export function trackGames(session: Session): Tracker {
  const tracker: Tracker = { game: { id: 0, day: undefined }, isRelieved: false };
  const noted: [keyof Ledger, object][] = [];
  const store = (): void => {
    if (tracker.isRelieved) return;
    for (const [list, entry] of noted) {
      const text = storage.read(key);
      if (text.includes(JSON.stringify(entry))) continue;
      const ledger = storage.parseObject(text);
      attempt(() => storage.write(key, JSON.stringify({ ...ledger, [list]: [ledger?.[list] ?? [], entry].flat() })));
    }
  };
  const note = <List extends keyof Ledger>(list: List, entry: Ledger[List][number]): void => {
    offerPiece("stats", JSON.stringify({ [list]: [entry] }));
    noted.push([list, entry]);
    store();
  };
  // Another tab that wrote at the same moment may have won.
  storage.watch(key, store);

  // As of the player's last move, so help that comes after it, or autoplay, changes nothing.
  let unnoted: View | undefined;
  let latest: Omit<Ledger["reviews"][number], "accuracy"> | undefined;
  const byRecord = new Map<string, typeof latest>();
  session.subscribe(({ view, news }) => {
    if ((news.moved || news.undone) && view.countsTowardsBest) unnoted = view;
    // Play also stops for a dialog, a new game, and a tab that is hidden or closed. A closing frame's save may not arrive.
    if ((news.stopped || news.newLargest) && (unnoted?.worthKeeping || unnoted?.state === "over")) {
      const { id, day } = tracker.game;
      latest = { at: nextMoment(), id, aided: unnoted.assisted };
      note("games", { ...latest, score: unnoted.score, topTile: unnoted.maxTile, day });
      unnoted = undefined;
    }
    if (news.newGame) {
      const isDaily = !view.practice && view.seed === session.game.dailySeed(Date.now());
      tracker.game = { id: randomSeed(), day: isDaily ? today() : undefined };
      unnoted = latest = undefined;
    }
    if (latest && view.state !== "playing" && view.countsTowardsBest) byRecord.set(session.game.record(), latest);
  });
  onAccuracy((record, accuracy) => {
    const game = byRecord.get(record);
    if (game) note("reviews", { ...game, accuracy: Math.floor(accuracy) });
  });
  return tracker;
}
