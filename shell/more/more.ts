import { byId, onAction, root } from "../page/dom.ts";
import { offers } from "../page/parameters.ts";
import { keepLedger, type StatsModule } from "../stats/ledger.ts";
import { bindStatistics } from "../stats/statistics.ts";
import { today } from "../stats/tracker.ts";
import { keepText } from "../words/markup.ts";
import { sentences } from "../words/say.ts";
import { challengeOffer, followChallenge } from "./challenge.ts";
import type { Desk, More, MoreContext } from "./context.ts";
import { dailyOffer, describeDailyResult, playDailyGame } from "./daily.ts";
import { bindMenu } from "./menu.ts";
import { bindShare, replayOffer } from "./share.ts";

function bindSharing(desk: Desk): More["share"] {
  const { session, tracker, dialogs } = desk;
  const openShare = bindShare(dialogs);
  onAction("share-daily", () => openShare([dailyOffer(desk, today())]));
  return (finished) => {
    const game = finished
      ? session.game.lastFinished(Number(finished))
      : { ...session.view, record: session.game.record() };
    const { id, day } = tracker.game;
    const isDaily = !finished && day !== undefined && session.view.countsTowardsBest;
    const ways = [replayOffer(game), challengeOffer(desk, game.record)];
    // The answer to a challenge is another.
    if (!finished && root.classList.contains("challenged")) ways.reverse();
    openShare([isDaily ? dailyOffer(desk, day, id) : undefined, ...ways]);
  };
}

/** Brings the markup, which is already in the page, to life. */
export function startMore(context: MoreContext, module: StatsModule): More {
  const desk = { ...context, module, ledger: keepLedger(module) };
  context.tracker.isRelieved = true;

  const describeChallenge = followChallenge(desk);
  const addToResult = (): void =>
    keepText(byId("result-standing"), () => sentences(describeChallenge(), describeDailyResult(desk)));
  context.session.subscribe(({ news }) => {
    if (news.won || news.over) addToResult();
  });
  addToResult();

  bindStatistics(desk);
  onAction("play-daily", () => playDailyGame(desk));
  // PORTAL is tested here, so that a portal's build holds no code that shares.
  return { openMenu: bindMenu(desk), share: !PORTAL && offers("share") ? bindSharing(desk) : () => undefined };
}
