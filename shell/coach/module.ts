import type * as generated from "../../build/wasm/web/coach.cjs";
import type { Bound, Plain } from "../page/parts/embind.ts";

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
export type DemonstrationView = Plain<generated.DemonstrationView>;
export type ShownBoard = Plain<generated.ShownBoard>;
export type { Bars, Pane } from "../../build/wasm/web/coach.cjs";
