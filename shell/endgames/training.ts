// Carries the game's moves to the trainer, and its orders back.
import { letterOf } from "../input/keys.ts";
import { Borrower, outsideHostsPause } from "../page/borrower.ts";
import { byId, focusBoard, onAction } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { changedBoard, type Update as GameUpdate } from "../page/session.ts";
import { onLanguageChange } from "../words/language.ts";
import { showCard, tellCard } from "./card.ts";
import type { Trainer, Update } from "./module.ts";
import type { Solver } from "./solver.ts";

/** In milliseconds: between the moves of Show me, and until a live region speaks again after a dialog. */
const [showPace, settlingTime] = [500, 150];

const randomNumber = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export class Training {
  /** The last that came, also after the trainer was left. */
  update: Update | undefined;
  readonly #page: Page;
  readonly #solver: Solver;
  readonly #borrower: Borrower;
  #visit = randomNumber();
  #showTimer: number | undefined;
  /** While a start is on its way, moves on the old board are none of the trainer's business. */
  #startsDue = 0;

  constructor(page: Page, solver: Solver) {
    this.#page = page;
    this.#solver = solver;
    const leave = (): void => {
      this.#stopShowing();
      this.#keepResults();
      this.#tell((trainer) => trainer.leave());
    };
    this.#borrower = new Borrower(page.session, (update) => this.#follow(update), leave);
    this.#bindControls();
    onLanguageChange(() => this.#show());
    addEventListener("pagehide", () => this.#keepResults());
  }

  /** `prepare` gives what is wrong, if anything is. */
  start(
    prepare: (trainer: Trainer) => Promise<unknown>,
    begin = (trainer: Trainer) => trainer.newStart(randomNumber()),
  ): Promise<void> {
    this.#stopShowing();
    this.#keepResults();
    return this.#solver.use(async (trainer) => {
      this.#startsDue++;
      try {
        if (!(await this.#solver.solve(trainer, () => prepare(trainer)))) {
          await this.refresh(trainer);
          return;
        }
        await outsideHostsPause(this.#page.session);
        const update = await begin(trainer);
        this.#page.dialogs.closeAll();
        if (!byId("trainer").contains(document.activeElement)) focusBoard();
        this.#carryOut(update);
        const { session } = this.#page;
        const isUnplayed = (): boolean =>
          this.update?.attempt?.start === session.view.board && session.view.moves === 0;
        setTimeout(() => isUnplayed() && tellCard(update, session.view.tiles, false), settlingTime);
      } finally {
        this.#startsDue--;
      }
    });
  }

  /** Solving another endgame ends the try in hand. */
  async refresh(trainer: Trainer): Promise<void> {
    this.#carryOut(await trainer.showChances(byId("endgames-show", HTMLInputElement).checked));
  }

  /** The worker is gone, and its counts with it. */
  forget(): void {
    this.update = undefined;
    this.#visit = randomNumber();
    this.#borrower.giveBack();
  }

  #tell(command: (trainer: Trainer) => Promise<Update>, then?: (update: Update) => void): void {
    void this.#solver.use(async (trainer) => {
      const update = await command(trainer);
      this.#carryOut(update);
      then?.(update);
    });
  }

  #carryOut(update: Update): void {
    this.update = update;
    this.#borrower.order(...update.orders);
    if (!update.attempt) this.#borrower.giveBack();
    this.#show();
  }

  #show(): void {
    showCard(this.#borrower.hasBoard ? this.update : undefined, this.#showTimer !== undefined);
  }

  #follow(game: GameUpdate): void {
    const { view, news } = game;
    if (this.#startsDue > 0) return;
    if (view.awaitedSearch) this.#tell((trainer) => trainer.answer(view.awaitedSearch));
    if (!changedBoard(game)) return;
    const isShown = this.update?.orders[0]?.kind === "move";
    if (!isShown) this.#stopShowing();
    this.#tell(
      (trainer) => trainer.follow(view.board, view.moves, news.moved),
      (update) => {
        if (update.attempt?.standing !== "open") this.#keepResults();
        if (!news.undone && !isShown) tellCard(update, view.tiles, news.moved !== "");
      },
    );
  }

  #keepResults(): void {
    const visit = this.#visit;
    if (!this.update) return;
    void this.#solver.use(async (trainer) => {
      const note = await trainer.resultsNote(visit);
      if (note) this.#page.pieces.note("endgames", String(visit), note);
    });
  }

  #stopShowing(): void {
    clearInterval(this.#showTimer);
    this.#showTimer = undefined;
    this.#show();
  }

  #showBestLine(): void {
    const next = (): void => {
      if (this.#page.session.view.paused) return;
      this.#tell(
        (trainer) => trainer.showMove(),
        ({ orders }) => orders.length === 0 && this.#stopShowing(),
      );
    };
    this.#showTimer = window.setInterval(next, showPace);
    next();
  }

  #bindControls(): void {
    const isSolved = (): Promise<void> => Promise.resolve();
    const retry = (): void => void this.start(isSolved, (trainer) => trainer.retry());
    const newStart = (): void => void this.start(isSolved);
    onAction("trainer-retry", retry);
    onAction("trainer-new", newStart);
    onAction("trainer-show", () => (this.#showTimer === undefined ? this.#showBestLine() : this.#stopShowing()));
    onAction("trainer-place", ({ dataset }) => this.#tell((trainer) => trainer.placeTile(Number(dataset.cell))));
    onAction("trainer-leave", () => this.#borrower.giveBack());
    byId("endgames-show").addEventListener("change", () => void this.#solver.use((trainer) => this.refresh(trainer)));
    byId("endgames-place").addEventListener("change", () => this.#show());
    // Its buttons lie on the board, where a swipe has to stay one.
    byId("trainer-places").addEventListener("swipe", ({ detail }) =>
      this.#page.session.order({ kind: "move", direction: detail }),
    );
    addEventListener("keydown", (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented);
      if (!isPlain || !this.#borrower.hasBoard || this.#page.session.view.paused) return;
      if (letterOf(event) === "r") retry();
      if (letterOf(event) === "n") newStart();
    });
  }
}
