import { byId, onAction } from "../page/dom.ts";
import type { CoachContext } from "./context.ts";
import type { LiveRating } from "./live-rating.ts";

/** Rates all four directions beside the board, as the player goes. */
export function bindOverlay({ session, dialogs }: CoachContext, rating: LiveRating): void {
  const panel = byId("overlay");
  const toggle = byId("overlay-switch", HTMLInputElement);
  const follow = (isFirstLook: boolean): void => {
    rating.rate(panel.hidden ? "" : session.view.board);
    if (isFirstLook && !panel.hidden) session.run((game) => game.noteRatingsSeen());
  };
  const show = (shown: boolean): void => {
    toggle.checked = shown;
    panel.hidden = !shown;
    follow(session.view.state !== "over");
  };

  session.subscribe(({ news }) => follow(news.newGame));
  toggle.addEventListener("change", () => {
    show(toggle.checked);
    if (toggle.checked) dialogs.closeAll();
  });
  onAction("hide-overlay", () => {
    show(false);
    byId("play").focus({ preventScroll: true });
  });
}
