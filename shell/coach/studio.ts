import type { Page } from "../page/page.ts";
import type { Analysis } from "./analysis.ts";
import type { Easel } from "./easel.ts";
import type { Reader } from "./reader.ts";

/** What each of the coach's tools works with. */
export interface Studio extends Page {
  analysis: Analysis;
  easel: Easel;
  loadReader: () => Promise<Reader>;
}
