import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { showTiles } from "../output/tile-cells.ts";
import type { Direction } from "../words/vocabulary.ts";
import { coachWords, type Grade, words } from "../words/words.ts";
import { BarTable } from "./bar-table.ts";
import type { Position, ReviewView, Workshop } from "./context.ts";
import { ReviewSummary } from "./review-summary.ts";
import { excuseOf, sayAgain, setShown, showMessage, showValue, toolDialog } from "./showing.ts";

type Step = keyof ReviewView["destinations"];

const keySteps: Record<string, Step> = { ArrowLeft: "back", ArrowRight: "forward" };

function tell(position: Position, number: number): string {
  const { played, best, grade, luck, before, afterMove, afterSpawn } = position;
  if (!played) return coachWords.lastPosition(words.number(position.score), position.over);
  const sentences = [
    coachWords.played(number, played as Direction),
    grade && `${coachWords.grade[grade as Grade]}.`,
    position.fault && coachWords.better(best as Direction, before, afterMove),
    luck && coachWords.luck(luck === "lucky", afterMove, afterSpawn),
  ];
  return sentences.filter(Boolean).join(" ");
}

function showProgress({ rated, positions, running, stuck }: ReviewView, { engine }: Workshop): void {
  const complete = rated === positions;
  setShown(byId("review-progress"), !complete, byId("review-slider"));
  Object.assign(byId("review-meter", HTMLProgressElement), { max: positions, value: rated });
  setText(byId("review-toggle"), running ? coachWords.cancel : coachWords.resume);
  setText(byId("review-report"), stuck || (!complete && engine.delay) ? excuseOf(engine) : "");
}

function showPosition({ position, cursor, positions, destinations }: ReviewView): void {
  const slider = byId("review-slider", HTMLInputElement);
  const story = byId("review-story");
  const { milestone } = position.rated;
  slider.max = String(positions - 1);
  showValue(slider, String(cursor));
  slider.setAttribute("aria-valuetext", coachWords.sliderValue(cursor, positions - 1));
  showTiles(byId("review-board"), position.tiles);
  showMessage(story, tell(position, cursor + 1));
  story.dataset.grade = position.grade;
  setText(byId("review-caption"), milestone ? coachWords.chanceOf(milestone) : coachWords.notRatedYet);
  setAvailable(byId("review-play"), !position.over);
  for (const button of byId("review-steps").querySelectorAll("button")) {
    setAvailable(button, destinations[button.dataset.step as Step] !== cursor);
  }
}

function bindControls({ analysis, startGame }: Workshop): void {
  const slider = byId("review-slider", HTMLInputElement);
  const goTo = (position: number): void => analysis.run((coach) => coach.goTo(position));
  const step = (name: Step): void => goTo(analysis.view.review?.destinations[name] ?? 0);

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  onAction("review-step", (button) => step(button.dataset.step as Step));
  onAction("review-jump", (button) => {
    goTo(Number(button.dataset.position));
    sayAgain(byId("review-story"));
    slider.focus({ preventScroll: true });
    byId("review-picture").scrollIntoView({ block: "start" });
  });
  onAction("review-play", () => startGame(undefined, analysis.view.review?.position.board));
  onAction("review-toggle", () => analysis.run((coach) => coach.toggleReview()));
  byId("review").addEventListener("keydown", (event) => {
    const name = keySteps[event.key];
    if (!name || event.target === slider || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(name);
  });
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
    showPosition(review);
    ratings.showRating(review.position.rated);
    summary.show(review);
    for (const repaint of repaints) repaint();
  });
  bindControls(workshop);
}
