import type * as generated from "../../build/wasm/web/practice.cjs";
import type { Dialogs } from "../page/dialogs.ts";
import type { Bound, Plain } from "../page/parts/embind.ts";
import type { Session } from "../page/session.ts";

export type PracticeModule = Bound<generated.MainModule>;
export type Orders = Plain<generated.Orders>;
export type Card = Plain<generated.Card>;
export type SetView = Plain<generated.SetView>;

/** What the page lends to Practice. */
export interface PracticeContext {
  session: Session;
  dialogs: Dialogs;
}

/** What the page can ask of Practice. */
export interface Practice {
  showSets(): void;
  startLesson(): void;
}
