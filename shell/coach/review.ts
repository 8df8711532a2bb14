import { byId, onAction, reveal, setAvailable, setText } from "../page/dom.ts";
import { showTiles } from "../output/tile-cells.ts";
import { say, sentences } from "../words/say.ts";
import { BarTable } from "./bar-table.ts";
import type { ReviewView } from "./module.ts";
import type { Workshop } from "./workshop.ts";
import { showLessons } from "./lessons.ts";
import { ReviewSummary } from "./review-summary.ts";
import { excuseOf, onSideKeys, sayAgain, setShown, showMessage, showPlace, toolDialog } from "./showing.ts";

type Step = keyof ReviewView["destinations"];

function showProgress({ rated, positions, running, stuck }: ReviewView, { engine }: Workshop): void {
  const complete = rated === positions;
  setShown(byId("review-progress"), !complete, byId("review-slider"));
  Object.assign(byId("review-meter", HTMLProgressElement), { max: positions, value: rated });
  setText(byId("review-toggle"), say(running ? "page.cancel" : "review.resume"));
  setText(byId("review-report"), stuck || (!complete && engine.delay) ? excuseOf(engine) : "");
}

function showPosition({ position, cursor, positions, destinations }: ReviewView): void {
  const story = byId("review-story");
  const { milestone } = position.rated;
  showPlace(byId("review-slider", HTMLInputElement), cursor, positions - 1);
  showTiles(byId("review-board"), position.tiles);
  showMessage(story, sentences(...position.story));
  story.dataset.grade = position.grade;
  setText(byId("review-caption"), milestone ? say("rating.chanceOf", { tile: milestone }) : say("rating.notYet"));
  setAvailable(byId("review-play"), !position.over);
  for (const button of byId("review-steps").querySelectorAll("button")) {
    setAvailable(button, destinations[button.dataset.step as Step] !== cursor);
  }
}

function bindControls({ analysis, session }: Workshop): void {
  const slider = byId("review-slider", HTMLInputElement);
  const goTo = (position: number): void => analysis.run((coach) => coach.goTo(position));
  const step = (name: Step): void => goTo(analysis.view.review?.destinations[name] ?? 0);

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  onAction("review-step", (button) => step(button.dataset.step as Step));
  onAction("review-jump", (button) => {
    goTo(Number(button.dataset.position));
    sayAgain(byId("review-story"));
    slider.focus({ preventScroll: true });
    reveal(byId("review-story"));
    reveal(byId("review-picture"));
  });
  onAction("review-play", () => session.order({ kind: "newGame", board: analysis.view.review?.position.board }));
  onAction("review-toggle", () => analysis.run((coach) => coach.toggleReview()));
  onSideKeys("review", (isForward) => step(isForward ? "forward" : "back"));
}

/** The review dialog. Its slider lies over the chart. */
export function bindReview(workshop: Workshop): void {
  const { analysis, easel, dialogs } = workshop;
  const { module } = analysis;
  const summary = new ReviewSummary(module, easel);
  const ratings = new BarTable(byId("review-ratings"), module, easel);
  const repaints = [
    easel.attach(byId("review-picture"), (pane) => module.paintPosition(pane)),
    easel.attach(byId("review-chart"), (pane) => module.paintChart(pane)),
  ];
  const setOpen = toolDialog(dialogs, "review", () => analysis.run((coach) => coach.leaveReview()));

  analysis.subscribe(({ review }) => {
    setOpen(review !== undefined);
    if (!review) return;
    showProgress(review, workshop);
    showLessons(module, review);
    showPosition(review);
    ratings.showRating(review.position.rated);
    summary.show(review);
    for (const repaint of repaints) repaint();
  });
  bindControls(workshop);
}
