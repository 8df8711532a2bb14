import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { showTiles } from "../output/tile-cells.ts";
import type { Direction } from "../words/vocabulary.ts";
import { coachWords, type Grade, words } from "../words/words.ts";
import { BarTable } from "./bar-table.ts";
import type { CoachContext, CoachModule, Position, Progress } from "./context.ts";
import type { Easel } from "./easel.ts";
import { ReviewRun } from "./review-run.ts";
import { ReviewSummary } from "./review-summary.ts";

const refreshMilliseconds = 120;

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

/** The review dialog. The slider, which lies over the chart, holds the position being shown. */
export class ReviewDialog {
  readonly #context: CoachContext;
  readonly #module: CoachModule;
  readonly #slider = byId("review-slider", HTMLInputElement);
  readonly #run: ReviewRun;
  readonly #summary: ReviewSummary;
  readonly #ratings: BarTable;
  readonly #repaints: (() => void)[];
  #refreshTimer = 0;
  #goesToWorst = false;

  constructor(context: CoachContext, module: CoachModule, easel: Easel) {
    this.#context = context;
    this.#module = module;
    this.#run = new ReviewRun(module, context.engine, () => {
      this.#refreshTimer ||= window.setTimeout(() => this.#refresh(), refreshMilliseconds);
    });
    this.#summary = new ReviewSummary(module, easel);
    this.#ratings = new BarTable(byId("review-ratings"), module, easel);
    this.#repaints = [
      easel.attach(byId("review-picture"), (pane) => module.paintPosition(pane, this.#position)),
      easel.attach(byId("review-chart"), (pane) => module.paintChart(pane, this.#position)),
    ];
    this.#bindControls();
  }

  /** Shows the replay that the module has just read. */
  begin({ goToWorst }: { goToWorst: boolean }): void {
    this.#goesToWorst = goToWorst;
    this.#summary.clear();
    this.#slider.max = String(this.#module.progress().positions - 1);
    this.#slider.value = "0";
    byId("reopen-review").hidden = false;
    this.#open();
  }

  get #position(): number {
    return this.#slider.valueAsNumber;
  }

  #open(): void {
    this.#context.dialogs.close("coach");
    this.#context.dialogs.open("review");
    this.#run.start();
    this.#refresh();
  }

  #bindControls(): void {
    const { dialogs, startGame } = this.#context;
    this.#slider.addEventListener("input", () => this.#goTo(this.#position));
    onAction("reopen-review", () => this.#open());
    onAction("review-step", (button) => this.#goTo(this.#destinationOf(button)));
    onAction("review-jump", (button) => {
      this.#goTo(Number(button.dataset.position));
      this.#slider.focus({ preventScroll: true });
      byId("review-picture").scrollIntoView({ block: "start" });
    });
    onAction("review-play", () => startGame(undefined, this.#module.boardAt(this.#position)));
    onAction("review-toggle", () => {
      if (this.#run.running) this.#run.stop();
      else this.#run.start();
      this.#refresh();
    });
    byId("review").addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step || event.target === this.#slider || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#goTo(this.#position + step);
    });
    dialogs.subscribe(() => {
      if (!dialogs.isOpen("review")) this.#run.stop();
    });
  }

  #destinationOf(button: HTMLElement): number {
    const here = this.#position;
    const { faults } = this.#summary;
    const destinations: Record<string, number | undefined> = {
      back: Math.max(0, here - 1),
      forward: Math.min(Number(this.#slider.max), here + 1),
      "back-to-fault": faults.findLast((position) => position < here),
      "forward-to-fault": faults.find((position) => position > here),
    };
    return destinations[button.dataset.step ?? ""] ?? here;
  }

  #goTo(position: number): void {
    this.#goesToWorst = false;
    this.#slider.value = String(position);
    this.#showPosition();
  }

  #refresh(): void {
    clearTimeout(this.#refreshTimer);
    this.#refreshTimer = 0;
    const progress = this.#module.progress();
    this.#showProgress(progress);
    this.#summary.show(progress);
    if (this.#goesToWorst && progress.rated === progress.positions) this.#goTo(progress.worst);
    else this.#showPosition();
  }

  #showProgress({ rated, positions }: Progress): void {
    const { state } = this.#context.engine;
    const toggle = byId("review-toggle");
    const complete = rated === positions;
    if (complete && document.activeElement === toggle) this.#slider.focus({ preventScroll: true });
    byId("review-progress").hidden = complete;
    Object.assign(byId("review-meter", HTMLProgressElement), { max: positions, value: rated });
    setText(toggle, this.#run.running ? coachWords.cancel : coachWords.resume);
    setText(byId("review-report"), complete || state === "ready" ? "" : coachWords.engine[state]);
  }

  #showPosition(): void {
    const position = this.#module.positionAt(this.#position);
    const story = byId("review-story");
    showTiles(byId("review-board"), position.tiles);
    setText(story, tell(position, this.#position + 1));
    story.dataset.grade = position.grade;
    this.#slider.setAttribute("aria-valuetext", coachWords.sliderValue(this.#position, Number(this.#slider.max)));
    const { milestone } = position.rated;
    setText(byId("review-caption"), milestone ? coachWords.chanceOf(milestone) : coachWords.notRatedYet);
    this.#ratings.showRating(position.rated);
    setAvailable(byId("review-play"), !position.over);
    for (const button of byId("review-steps").querySelectorAll("button")) {
      setAvailable(button, this.#destinationOf(button) !== this.#position);
    }
    for (const repaint of this.#repaints) repaint();
  }
}
