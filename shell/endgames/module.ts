import type { Remote } from "comlink";
import type * as generated from "../../build/wasm/web/endgames.cjs";
import type { Bound, Plain } from "../page/parts/embind.ts";

export type EndgamesModule = Bound<generated.MainModule>;
export type Trainer = Remote<EndgamesModule>;
export type Update = Plain<generated.Update>;
export type Attempt = Plain<generated.Attempt>;
export type Verdict = Plain<generated.Verdict>;
