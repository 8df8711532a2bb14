import type * as generated from "../../build/wasm/web/stats.cjs";
import type { Page } from "../page/page.ts";
import type { Bound } from "../page/parts/embind.ts";

export type StatsModule = Bound<generated.MainModule>;

/** What each of More's dialogs works with. */
export interface Desk extends Page {
  module: StatsModule;
  /** The statistics as they are stored, with all that other tabs and the host have told. */
  ledger: () => string;
}
