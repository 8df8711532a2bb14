import { attempt, root } from "../page/dom.ts";
import { offers } from "../page/parameters.ts";
import { absenceIn, loadPart, tryLater } from "../page/parts/load.ts";
import { changedBoard, type Session } from "../page/session.ts";
import type { Settings } from "../page/stored/settings.ts";
import type { Effort, Player } from "../words/vocabulary.ts";
import { type Failure, type PackedWeights, type Question, weightParts } from "./messages.ts";
import type { Crew, start as startEngine } from "./crew.ts";
import type { Answered } from "./worker-link.ts";
import { Source } from "../page/source.ts";

export type EngineState = "loading" | "ready" | "failed";

interface Held {
  stage: number;
  release: () => void;
}

/** Loads the engine and the weights that boards need, asks it, and tells of changes to `state`, `delay` and `effort`. */
export class EngineClient extends Source {
  /** A page that gives no advice loads nothing, and so has nothing to wait for. */
  readonly isNeeded = offers("hint") || offers("coach");
  readonly #session: Session;
  readonly #settings: Settings;
  #link: Crew | undefined;
  /** How many stages the worker has. */
  #stages = 0;
  #loading = false;
  #failure: Failure | undefined;
  #failures = 0;
  #stageInPlay = 0;
  #stageAhead = 0;
  #told = "";
  /** Ratings that wait for their weights. */
  readonly #held = new Set<Held>();

  constructor(session: Session, settings: Settings) {
    super();
    this.#session = session;
    this.#settings = settings;
    settings.subscribe(() => this.#tellNews());
    session.subscribe((update) => {
      if (!changedBoard(update)) return;
      const earlier = this.#stageAhead;
      this.#stageInPlay = session.game.stageOf(update.view.board);
      this.#stageAhead = session.game.stageAhead(update.view.board);
      if (this.#link && this.#stageAhead > earlier) this.start();
      this.#tellNews();
    });
  }

  /** For the board in play. */
  get state(): EngineState {
    if (this.#stages > this.#stageInPlay || !this.isNeeded) return "ready";
    return this.#failure ? "failed" : "loading";
  }

  /** What keeps a question from its answer, where one is kept. */
  get delay(): Failure | "loading" | undefined {
    return this.state === "ready" && this.#held.size === 0 ? undefined : (this.#failure ?? "loading");
  }

  /** Hints and ratings share it, so that they agree. */
  get effort(): Effort {
    return this.#settings.get("effort");
  }

  /** Loads what is missing, unless that is on its way or cannot help. */
  start(): void {
    const wanted = Math.max(this.#stageAhead, ...Array.from(this.#held, ({ stage }) => stage));
    const part = weightParts[this.#stages];
    if (!this.isNeeded || this.#loading || this.#hasGivenUp || !part || this.#stages > wanted) return;
    this.#loading = true;
    const link = this.#link;
    Promise.all([loadPart<typeof startEngine>("engine"), loadPart<() => PackedWeights>(part)]).then(
      ([Link, weights]) => {
        // The worker may have failed meanwhile, and its successor starts from the first stage.
        if (link !== this.#link) return;
        this.#link ??= attempt(() => new Link((failure) => this.#lose(failure)));
        if (this.#link) this.#link.give(weights, () => this.#gainStage());
        else this.#fail("forbidden");
      },
      (error: unknown) => link === this.#link && this.#fail(absenceIn(error)),
    );
  }

  /** Gives no answer at once if the engine cannot judge the board yet. Returns a way to withdraw the question. */
  hint(board: string, player: Player, answered: Answered): () => void {
    const stage = player === "expert" ? this.#session.game.stageOf(board) : 0;
    if (this.#stages <= stage) this.start();
    return this.#ask({ kind: "hint", board, player }, stage, answered);
  }

  /** Like `hint`, but waits while the board's weights load. */
  rate(board: string, answered: Answered): () => void {
    return this.#askOnceLoaded({ kind: "rate", board, player: "expert" }, this.#session.game.stageOf(board), answered);
  }

  /** Like `rate`, for a whole game from the board, which may come to the last stage. */
  playOut(board: string, seed: number, answered: Answered): () => void {
    return this.#askOnceLoaded({ kind: "playout", board, player: "expert", seed }, weightParts.length - 1, answered);
  }

  /** The coach's model of a level, packed. The casual one comes with the first weights, since hints need it too. */
  async levelFile(level: string): Promise<string> {
    const name = `level-${level}`;
    return (await loadPart<() => PackedWeights>(level === "casual" ? weightParts[0] : name))[name] ?? "";
  }

  get #hasGivenUp(): boolean {
    return this.#failure === "unsupported" || this.#failure === "forbidden";
  }

  #ask(question: Omit<Question, "effort">, stage: number, answered: Answered): () => void {
    if (!this.#link || this.#stages <= stage) {
      answered(undefined);
      return () => undefined;
    }
    return this.#link.ask({ ...question, effort: this.effort }, (text) => {
      if (text !== undefined && !this.#failure) this.#failures = 0;
      answered(text);
    });
  }

  #askOnceLoaded(question: Omit<Question, "effort">, stage: number, answered: Answered): () => void {
    const ask = (): (() => void) => this.#ask(question, stage, answered);
    if (this.#stages > stage || this.#hasGivenUp) return ask();
    let withdraw = (): void => void this.#held.delete(held);
    const held: Held = { stage, release: () => (withdraw = ask()) };
    this.#held.add(held);
    // After a failure only the first tries again, or the ratings of a long game would each do so.
    if (!this.#failure || this.#held.size === 1) this.start();
    this.#tellNews();
    return () => withdraw();
  }

  #gainStage(): void {
    this.#stages++;
    this.#loading = false;
    this.#failure = undefined;
    this.#goOn();
    this.start();
  }

  #lose(failure: Failure): void {
    this.#link = undefined;
    this.#stages = 0;
    this.#fail(failure);
  }

  #fail(failure: Failure): void {
    this.#loading = false;
    this.#failure = failure;
    if (failure !== "outdated") tryLater(this.#failures++, () => this.start());
    this.#goOn();
  }

  #goOn(): void {
    for (const held of [...this.#held]) {
      if ((this.#stages > held.stage || this.#hasGivenUp) && this.#held.delete(held)) held.release();
    }
    this.#tellNews();
  }

  #tellNews(): void {
    const news = `${this.state} ${this.delay ?? ""} ${this.effort}`;
    if (news === this.#told) return;
    this.#told = news;
    root.dataset.engine = this.state;
    this.tell();
  }
}
