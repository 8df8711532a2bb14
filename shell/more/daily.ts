import { challengeLink } from "../page/share.ts";
import { dayLength, today } from "../stats/tracker.ts";
import { formatDate, formatNumber } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import type { Desk } from "./context.ts";
import type { Offer } from "./share.ts";

/** Asks first where a long game would be lost, unless that is today's, which goes on. */
export function playDailyGame({ session, dialogs, tracker, startGame }: Desk): void {
  const { view, game } = session;
  if (tracker.game.day === today() && view.countsTowardsBest && view.state !== "over") dialogs.closeAll();
  else startGame(game.dailySeed(Date.now()));
}

function describeStreak(streak: number): string {
  return streak > 0 ? say("daily.streak", { count: formatNumber(streak) }) : "";
}

/** For the menu. */
export function describeToday({ module, ledger }: Desk): string {
  const { result, streak } = module.dailyStanding(ledger.read(), today());
  const time = formatDate((today() + 1) * dayLength, { timeStyle: "short" });
  return sentences(
    result ? say("daily.today", { score: formatNumber(result.score) }) : say("daily.about"),
    describeStreak(streak),
    say("daily.next", { time }),
  );
}

/** For the result of the game in play. Empty unless that is a daily game. */
export function describeDailyResult({ module, ledger, tracker, session }: Desk): string {
  const { id, day } = tracker.game;
  if (day === undefined || !session.view.countsTowardsBest) return "";
  const { result, streak } = module.dailyStanding(ledger.read(), day);
  if (!result) return "";
  return result.id === id ? describeStreak(streak) : say("daily.laterTry", { score: formatNumber(result.score) });
}

/** A day's result in one line, if there is one, and if it is of the game with this `id`. */
export function dailyOffer({ module, ledger, session }: Desk, day: number, id?: number): Offer | undefined {
  const { result, streak } = module.dailyStanding(ledger.read(), day);
  if (!result || result.id !== (id ?? result.id)) return undefined;
  const { score, topTile, aided } = result;
  const text = say(aided ? "daily.aidedLine" : "daily.unaidedLine", {
    date: formatDate(day * dayLength, { dateStyle: "medium", timeZone: "UTC" }),
    score: formatNumber(score),
    tile: topTile,
    streak: formatNumber(streak),
  });
  const url = challengeLink({ seed: session.game.dailySeed(day * dayLength), score, aided });
  return { kind: "daily", about: say("share.daily"), copied: `${text} ${url}`, sent: { text, url } };
}
