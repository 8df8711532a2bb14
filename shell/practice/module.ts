import type * as generated from "../../build/wasm/web/practice.cjs";
import type { Bound, Plain } from "../page/parts/embind.ts";

export type PracticeModule = Bound<generated.MainModule>;
export type Effects = Plain<generated.Effects>;
export type Card = Plain<generated.Card>;
export type SetView = Plain<generated.SetView>;
