import type { Dialogs } from "../page/dialogs.ts";
import type { StartGame } from "../page/new-game.ts";
import type { Session } from "../page/session.ts";
import type { KeptLedger, StatsModule } from "../stats/ledger.ts";
import type { Tracker } from "../stats/tracker.ts";

/** What the page lends to the More menu and to all that it opens. */
export interface MoreContext {
  session: Session;
  dialogs: Dialogs;
  startGame: StartGame;
  tracker: Tracker;
}

/** What each of its dialogs works with. */
export interface Desk extends MoreContext {
  module: StatsModule;
  ledger: KeptLedger;
}

/** What the page can ask of it. */
export interface More {
  openMenu(): void;
  /** The game in play, or the last finished one of this GameKind. */
  share(finished?: string): void;
}
