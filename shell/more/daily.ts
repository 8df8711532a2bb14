import { clock } from "../page/session.ts";
import { challengeLink } from "../page/share.ts";
import { formatDate, formatNumber } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import type { Desk, StatsModule } from "./context.ts";
import { lineOffer, type Offer } from "./share.ts";

const dayLength = 86_400_000;

export function standingOn(desk: Desk, day = desk.module.today(clock())): ReturnType<StatsModule["daily"]> {
  return desk.module.daily(desk.ledger(), day, desk.session.view.id, Date.now(), desk.store.exists);
}

/** Tells each try at a day's tiles what the other tries mean for it. */
export function followTries({ module, ledger, session, pieces }: Desk): void {
  const tell = (): void => {
    const { id, day } = session.view;
    if (day) session.order(...module.ordersForTry(ledger(), id, day));
  };
  session.subscribe(({ news }) => news.newGame && tell());
  pieces.subscribe(tell);
  tell();
}

function describeStreak(streak: number): string {
  return streak > 0 ? say("daily.streak", { count: formatNumber(streak) }) : "";
}

/** For the menu. */
export function describeToday(desk: Desk): string {
  const { view } = desk.session;
  const { id, score, topTile, streak, inProgress } = standingOn(desk);
  const isOwn = view.day === desk.module.today(clock()) && (topTile ? id === view.id : view.countsTowardsBest);
  const points = { score: formatNumber(isOwn && (inProgress || !topTile) ? view.ownScore : score) };
  const result = topTile ? say("daily.today", points) : say("daily.about");
  const time = formatDate(new Date().setHours(24, 0, 0, 0), { timeStyle: "short" });
  return sentences(
    inProgress || (isOwn && !topTile) ? say("daily.inProgress", points) : result,
    describeStreak(streak),
    say("daily.next", { time }),
  );
}

/** For the result of the game in play. Empty unless that is a daily game. */
export function describeDailyResult(desk: Desk): string {
  const { day, dailyTry, countsTowardsBest } = desk.session.view;
  if (!dailyTry || !countsTowardsBest) return "";
  const { score, streak, inProgress } = standingOn(desk, day);
  if (dailyTry !== "later") return describeStreak(streak);
  return inProgress ? say("notice.dailyLater") : say("daily.laterTry", { score: formatNumber(score) });
}

/** A day's result in one line, once it has one. */
export function dailyOffer(desk: Desk, day = desk.module.today(clock())): Offer | undefined {
  const standing = standingOn(desk, day);
  if (!standing.topTile || standing.inProgress) return undefined;
  const text = say(standing.aided ? "daily.aidedLine" : "daily.unaidedLine", {
    date: formatDate(day * dayLength, { dateStyle: "medium", timeZone: "UTC" }),
    score: formatNumber(standing.score),
    tile: standing.topTile,
    streak: formatNumber(standing.streak),
  });
  return lineOffer(text, challengeLink(desk.host, standing));
}
