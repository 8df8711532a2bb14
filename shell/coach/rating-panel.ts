import { byId, setText } from "../page/dom.ts";
import { say } from "../words/say.ts";
import { BarTable } from "./bar-table.ts";
import type { RatingView } from "./module.ts";
import type { Workshop } from "./workshop.ts";
import { excuseOf } from "./showing.ts";

/** Returns the way to show one board's rating in #NAME-caption and #NAME-ratings. */
export function ratingPanel({ analysis, engine, easel }: Workshop, name: string): (view: RatingView) => void {
  const caption = byId(`${name}-caption`);
  const table = new BarTable(byId(`${name}-ratings`), analysis.module, easel);
  return ({ rated, waiting, failed }) => {
    const excuse = failed || (waiting && engine.delay) ? excuseOf(engine) : "";
    setText(caption, excuse || (rated.milestone ? say("rating.chanceOf", { tile: rated.milestone }) : ""));
    table.markStale(waiting);
    table.showRating(rated);
  };
}
