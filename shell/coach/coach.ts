import { Analysis } from "./analysis.ts";
import { bindAutoplay } from "./autoplay.ts";
import type { Coach, CoachContext, CoachModule } from "./context.ts";
import { Easel } from "./easel.ts";
import { bindGuidedPlay } from "./guided-play.ts";
import { bindMenu } from "./menu.ts";
import { bindMistakes } from "./mistakes.ts";
import { bindOpener, linkOpener, open } from "./opener.ts";
import { bindOverlay } from "./overlay.ts";
import { bindPlayback } from "./playback.ts";
import { bindReview } from "./review.ts";
import { bindSolve } from "./solve.ts";

/** Brings the coach's markup, which is already in the page, to life. */
export function startCoach(context: CoachContext, module: CoachModule, font: ArrayBuffer): Coach {
  const { session, engine, appearance } = context;
  const analysis = new Analysis(module, session, engine);
  const workshop = { ...context, analysis, easel: new Easel(module, font, appearance) };

  bindReview(workshop);
  bindMistakes(workshop);
  bindPlayback(workshop);
  bindSolve(workshop);
  bindGuidedPlay(workshop);
  bindOverlay(workshop);
  bindAutoplay(workshop);
  bindOpener(analysis);
  return {
    openMenu: bindMenu(workshop),
    open: (input) => open(analysis, input),
    openLink: linkOpener(workshop),
    reviewThisGame: () => analysis.run((coach) => coach.reviewRecord(session.game.record())),
  };
}
