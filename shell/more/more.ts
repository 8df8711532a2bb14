// The More menu with all that it opens, and the merging of stored progress.
import markup from "embed:markup";
import style from "embed:style";
import packedWasm from "embed:wasm";
import createStats from "../../build/wasm/web/stats.cjs";
import { attempt, byId, isWebKit, onAction } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { offers } from "../page/parameters.ts";
import { mount } from "../page/parts/mount.ts";
import { unpack } from "../page/parts/unpack.ts";
import { clock } from "../page/session.ts";
import { linkTo } from "../page/share.ts";
import { keepText } from "../words/markup.ts";
import { sentences } from "../words/say.ts";
import { bindBackup } from "./backup.ts";
import { challengeOffer, describeChallenge, followChallenge } from "./challenge.ts";
import { bindClock } from "./clock.ts";
import type { Desk, StatsModule } from "./context.ts";
import { dailyOffer, describeDailyResult, followTries } from "./daily.ts";
import { describeWayForward, markFirsts } from "./goals.ts";
import { bindMenu } from "./menu.ts";
import { bindShare, lineOffer, type Offer, replayOffer } from "./share.ts";
import { bindStatistics } from "./statistics.ts";

/** What the page can ask of it. */
export interface More {
  openMenu(): void;
  /** The game in play, or the last finished one of this GameKind. */
  share(finished?: string): void;
  /** A result in one line, with the query of the link that goes with it. */
  shareLine(text: string, query: string): void;
  /** The level that the statistics point to. */
  usualLevel(): string;
}

type Sharing = Pick<More, "share" | "shareLine">;

function bindSharing(desk: Desk): Sharing {
  const { session, host } = desk;
  const openShare = bindShare(desk);
  onAction("share-daily", () => openShare(() => [dailyOffer(desk)]));
  const shareLine = (text: string, query: string): void => openShare(() => [lineOffer(text, linkTo(host, query))]);
  const offersFor = (finished?: string): (Offer | undefined)[] => {
    const { view } = session;
    const game = finished ? session.game.lastFinished(Number(finished)) : { ...view, record: session.game.record() };
    const isDaysResult = !finished && view.dailyTry && view.dailyTry !== "later" && view.countsTowardsBest;
    const ways = [replayOffer(host, game), challengeOffer(desk, game.record)];
    // The answer to a challenge is another.
    if (!finished && view.challenged) ways.reverse();
    return [isDaysResult ? dailyOffer(desk, view.day) : undefined, ...ways];
  };
  return { share: (finished) => openShare(() => offersFor(finished)), shareLine };
}

export async function start(page: Page): Promise<More> {
  const module = (await createStats({ wasmBinary: await unpack(packedWasm) })) as StatsModule;
  const { session, pieces } = page;
  const desk = { ...page, module, ledger: () => pieces.all.stats?.[0] ?? "" };
  mount(markup, style);
  pieces.mergeBy((name, copies, notes) => module.merge(name, copies, notes, clock()));

  followTries(desk);
  if (session.view.toBeat) followChallenge(desk);
  const addToResult = (): void =>
    keepText(byId("result-standing"), () =>
      sentences(describeChallenge(desk), describeDailyResult(desk), describeWayForward(desk)),
    );
  session.subscribe(({ news }) => (news.won || news.over) && addToResult());
  addToResult();

  markFirsts(desk);
  bindClock(desk);
  bindStatistics(desk);
  if (!PORTAL && offers("backup")) bindBackup(desk);
  // Safari forgets a site after a week away. Unlike Firefox, it decides on this without troubling the player.
  if (!PORTAL && isWebKit) void attempt(() => navigator.storage.persist());
  // PORTAL is tested here, so that a portal's build holds no code that shares.
  const sharing =
    !PORTAL && offers("share") ? bindSharing(desk) : { share: () => undefined, shareLine: () => undefined };
  return { ...sharing, openMenu: bindMenu(desk), usualLevel: () => module.usualLevel(desk.ledger()) };
}
