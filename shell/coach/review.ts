import { byId, onAction, reveal, setAvailable, setText } from "../page/dom.ts";
import { showTiles } from "../output/tile-cells.ts";
import { say, sentences } from "../words/say.ts";
import { BarTable } from "./bar-table.ts";
import type { ReviewView } from "./module.ts";
import type { Studio } from "./studio.ts";
import { stagesAndEndgames } from "./endgames.ts";
import { faultList } from "./fault-list.ts";
import { showLessons } from "./lessons.ts";
import { showSummary } from "./review-summary.ts";
import { excuseOf, onSideKeys, sayAgain, setShown, showMessage, showPlace, toolDialog } from "./showing.ts";

type Step = keyof ReviewView["destinations"];

function showProgress({ rated, positions, running, stuck }: ReviewView, { engine, analysis }: Studio): void {
  const complete = rated === positions;
  const isHeldUp = stuck || (!complete && (engine.delay ?? analysis.wantedLevel));
  setShown(byId("review-progress"), !complete, byId("review-slider"));
  Object.assign(byId("review-meter", HTMLProgressElement), { max: positions, value: rated });
  setText(byId("review-toggle"), say(running ? "page.cancel" : "review.resume"));
  setText(byId("review-report"), isHeldUp ? excuseOf(engine, stuck) : "");
}

function showTurningPoint({ turningPoint }: ReviewView): void {
  const text = byId("review-turn-text");
  setShown(byId("review-turn"), turningPoint !== undefined, byId("review-slider"));
  if (!turningPoint) return;
  setText(text, say("review.turningPoint", { move: turningPoint.position + 1 }));
  text.dataset.position = String(turningPoint.position);
}

function showZoom({ canZoomIn, canZoomOut }: ReviewView["window"]): void {
  for (const button of byId("review-zoom").querySelectorAll("button")) {
    button.hidden = !canZoomIn && !canZoomOut;
    setAvailable(button, button.dataset.action === "zoom-in" ? canZoomIn : canZoomOut);
  }
}

/** Returns the way to tell whether a review is to stay out of sight: one for a second chance does, unless it is slow. */
function hiddenSearch({ analysis }: Studio): (review?: ReviewView) => boolean {
  const patience = 1000;
  let timer = 0;
  let isSlow = false;
  return (review) => {
    const seeks = review?.seeksSecondChance === true;
    if (!seeks) clearTimeout(timer);
    timer = seeks ? timer || window.setTimeout(() => analysis.run(() => (isSlow = true)), patience) : 0;
    isSlow &&= seeks;
    return seeks && !isSlow;
  };
}

function showPosition({ position, cursor, positions, destinations, window }: ReviewView): void {
  const story = byId("review-story");
  const { caption } = position.rated;
  showPlace(byId("review-slider", HTMLInputElement), cursor, positions - 1, window);
  showTiles(byId("review-board"), position.tiles);
  showMessage(story, sentences(...position.story));
  story.dataset.grade = position.grade;
  setText(byId("review-caption"), say(caption ?? "rating.notYet"));
  setAvailable(byId("review-show"), caption !== undefined && !position.over);
  setAvailable(byId("review-play"), !position.over);
  for (const button of byId("review-steps").querySelectorAll("button")) {
    setAvailable(button, destinations[button.dataset.step as Step] !== cursor);
  }
}

function bindControls({ analysis, session }: Studio): void {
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
  onAction("review-again", () => session.order({ kind: "newGame", board: analysis.view.review?.turningPoint?.board }));
  onAction("zoom-in", () => analysis.run((coach) => coach.zoomIn()));
  onAction("zoom-out", () => analysis.run((coach) => coach.zoomOut()));
  onAction("review-toggle", () => analysis.run((coach) => coach.toggleReview()));
  onSideKeys("review", (isForward) => step(isForward ? "forward" : "back"));
}

/** The review dialog. Its slider lies over the chart. */
export function bindReview(studio: Studio): void {
  const { analysis, easel, dialogs } = studio;
  const { module } = analysis;
  const counts = new BarTable(byId("review-counts"), module, easel);
  const showFaults = faultList(studio);
  const showStages = stagesAndEndgames(module);
  const isHidden = hiddenSearch(studio);
  const ratings = new BarTable(byId("review-ratings"), module, easel);
  ratings.lightIn(byId("review-picture"), () => analysis.view.review?.position.lights ?? 0);
  const repaints = [
    easel.attach(byId("review-picture"), (pane) => module.paintPosition(pane)),
    easel.attach(byId("review-chart"), (pane) => module.paintChart(pane)),
  ];
  const setOpen = toolDialog(dialogs, "review", () => analysis.run((coach) => coach.leaveReview()));

  analysis.subscribe(({ review }) => {
    const hidden = isHidden(review);
    setOpen(review !== undefined && !hidden);
    if (!review || hidden) return;
    showProgress(review, studio);
    showLessons(module, review);
    showTurningPoint(review);
    showPosition(review);
    showZoom(review.window);
    ratings.showRating(review.position.rated);
    showSummary(review, counts);
    showStages(review);
    showFaults(review);
    for (const repaint of repaints) repaint();
  });
  bindControls(studio);
}
