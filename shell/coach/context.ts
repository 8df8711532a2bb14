import type * as generated from "../../build/wasm/web/coach.cjs";
import type { Appearance } from "../page/appearance.ts";
import type { Dialogs } from "../page/dialogs.ts";
import type { Bound, Plain } from "../page/parts/embind.ts";
import type { Advisor } from "../engine/advisor.ts";
import type { EngineClient } from "../engine/client.ts";
import type { StartGame } from "../page/new-game.ts";
import type { Session } from "../page/session.ts";

export type CoachModule = Bound<generated.MainModule>;
export type Bar = Plain<generated.Bar>;
export type Position = Plain<generated.Position>;
export type RatedBoard = Plain<generated.RatedBoard>;
export type { Bars, Pane, Progress, TypedTiles } from "../../build/wasm/web/coach.cjs";

/** What the page lends to the coach. */
export interface CoachContext {
  session: Session;
  engine: EngineClient;
  advisor: Advisor;
  dialogs: Dialogs;
  appearance: Appearance;
  startGame: StartGame;
}

/** What the page can ask of the coach. */
export interface Coach {
  openMenu(): void;
  reviewThisGame(): void;
  /** A board or a replay in any form. */
  open(input: string | Blob): Promise<void>;
}
