import type { Coach } from "../coach/coach.ts";
import type { Page } from "../page/page.ts";
import type { WorkshopModule } from "./protocol.ts";

/** What Watch and Rank work with. */
export interface Bench extends Page {
  /** The page's own copy, which never runs the user's code. */
  module: WorkshopModule;
  coach: Coach;
  /** Clears any earlier fault, and gives what is to be run. */
  takeOrder: () => { code: string; depth: number };
  /** Shows a sandbox's Failure, if it has a fault. */
  fail: (failure: unknown) => void;
}
