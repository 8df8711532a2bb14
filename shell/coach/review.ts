import { byId, onAction, reveal, setAvailable, setText } from "../page/dom.ts";
import { showTiles } from "../output/tile-cells.ts";
import { formatChance, formatNumber } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import type { Direction, Grade } from "../words/vocabulary.ts";
import { BarTable } from "./bar-table.ts";
import type { Position, ReviewView } from "./module.ts";
import type { Workshop } from "./workshop.ts";
import { showLessons } from "./lessons.ts";
import { ReviewSummary } from "./review-summary.ts";
import { excuseOf, sayAgain, setShown, showMessage, showPlace, toolDialog } from "./showing.ts";

type Step = keyof ReviewView["destinations"];

const keySteps: Record<string, Step> = { ArrowLeft: "back", ArrowRight: "forward" };

function tellBetter({ best, before, afterMove }: Position): string {
  const direction = say(`direction.${best as Direction}`);
  if (before === afterMove) return say("review.better", { direction });
  return say("review.betterBy", { direction, best: formatChance(before), played: formatChance(afterMove) });
}

function tellLuck({ luck, afterMove, afterSpawn }: Position): string {
  if (afterMove === afterSpawn) return say(luck === "lucky" ? "review.lucky" : "review.unlucky");
  const change = { from: formatChance(afterMove), to: formatChance(afterSpawn) };
  return say(luck === "lucky" ? "review.luckyBy" : "review.unluckyBy", change);
}

function tell(position: Position, move: number): string {
  const { played, grade, fault, luck, over, score } = position;
  if (!played) return say(over ? "review.over" : "review.lastPosition", { score: formatNumber(score) });
  return sentences(
    say("review.played", { move, direction: say(`direction.${played as Direction}`) }),
    grade && say("rating.verdict", { grade: say(`grade.${grade as Grade}`) }),
    fault && tellBetter(position),
    luck && tellLuck(position),
  );
}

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
  showMessage(story, tell(position, cursor + 1));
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
    showLessons(module, review);
    showPosition(review);
    ratings.showRating(review.position.rated);
    summary.show(review);
    for (const repaint of repaints) repaint();
  });
  bindControls(workshop);
}
