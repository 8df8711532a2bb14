import { byId, setAvailable, setText } from "../page/dom.ts";
import { sentences } from "../words/say.ts";
import { BarTable } from "./bar-table.ts";
import type { RatingView } from "./module.ts";
import type { Studio } from "./studio.ts";
import { excuseOf } from "./showing.ts";

/** Returns the way to show, in #NAME-caption, #NAME-ratings and #NAME-show, the rating of the board in `square`. */
export function ratingPanel(studio: Studio, name: string, square: HTMLElement): (view?: RatingView) => void {
  const { analysis, engine, easel } = studio;
  const table = new BarTable(byId(`${name}-ratings`), analysis.module, easel);
  table.lightIn(square);
  return (view) => {
    const { failed, waiting = false } = view ?? {};
    // An earlier board's rating may bridge a moment, but not a download.
    const isAbsent = failed === true || (waiting && Boolean(engine.delay ?? analysis.wantedLevel));
    const rated = isAbsent ? undefined : view?.rated;
    setText(byId(`${name}-caption`), isAbsent ? excuseOf(engine, failed) : sentences(rated?.caption));
    setAvailable(byId(`${name}-show`), rated?.matters === true);
    table.markStale(waiting);
    table.showRating(rated);
  };
}
