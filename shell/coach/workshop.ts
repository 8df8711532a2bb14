import type { Page } from "../page/page.ts";
import type { Analysis } from "./analysis.ts";
import type { Easel } from "./easel.ts";

/** What each of the coach's tools works with. */
export interface Workshop extends Page {
  analysis: Analysis;
  easel: Easel;
}
