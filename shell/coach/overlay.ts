import { byId, onAction } from "../page/dom.ts";
import type { Studio } from "./studio.ts";
import { ratingPanel } from "./rating-panel.ts";
import { setShown } from "./showing.ts";

/** The ratings of all four directions beside the board. */
export function bindOverlay(studio: Studio): void {
  const { analysis, session, dialogs } = studio;
  const panel = byId("overlay");
  const toggle = byId("overlay-switch", HTMLInputElement);
  const showRating = ratingPanel(studio, "overlay", byId("play"));

  analysis.subscribe(({ live }) => {
    toggle.checked = live !== undefined;
    // They would give an exercise away.
    setShown(panel, live !== undefined && !session.view.exercise, byId("play"));
    showRating(session.view.exercise ? undefined : live);
  });
  toggle.addEventListener("change", () => {
    analysis.run((coach) => coach.showLiveRating(toggle.checked));
    if (analysis.view.live) dialogs.closeAll();
  });
  onAction("hide-overlay", () => analysis.run((coach) => coach.showLiveRating(false)));
}
