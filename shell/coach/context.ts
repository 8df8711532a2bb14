import type * as generated from "../../build/wasm/web/coach.cjs";
import type { Appearance } from "../page/appearance.ts";
import type { Dialogs } from "../page/dialogs.ts";
import type { Bound, Plain } from "../page/parts/embind.ts";
import type { EngineClient } from "../engine/client.ts";
import type { StartGame } from "../page/new-game.ts";
import type { Session } from "../page/session.ts";
import type { Analysis } from "./analysis.ts";
import type { Easel } from "./easel.ts";

export type CoachModule = Bound<generated.MainModule>;
export type Bar = Plain<generated.Bar>;
export type Position = Plain<generated.Position>;
export type RatedBoard = Plain<generated.RatedBoard>;
export type Effects = Plain<generated.Effects>;
export type RatingView = Plain<generated.RatingView>;
export type ReviewView = Plain<generated.ReviewView>;
export type SolveView = Plain<generated.SolveView>;
export type GuidedView = Plain<generated.GuidedView>;
export type RetryView = Plain<generated.RetryView>;
export type PlaybackView = Plain<generated.PlaybackView>;
export type ShownBoard = Plain<generated.ShownBoard>;
export type { Bars, Pane } from "../../build/wasm/web/coach.cjs";

/** What the page lends to the coach. */
export interface CoachContext {
  session: Session;
  engine: EngineClient;
  dialogs: Dialogs;
  appearance: Appearance;
  startGame: StartGame;
}

/** What each of the coach's tools works with. */
export interface Workshop extends CoachContext {
  analysis: Analysis;
  easel: Easel;
}

/** What the page can ask of the coach. */
export interface Coach {
  openMenu(): void;
  reviewThisGame(): void;
  /** A board or a replay in any form. */
  open(input: string | Blob): Promise<void>;
  /** A shared link, whose game is played back. */
  openLink(link: string): void;
}
