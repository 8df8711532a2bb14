import type { EngineClient } from "../engine/client.ts";
import type { Session } from "../page/session.ts";
import type { CoachModule, Effects } from "./module.ts";
import { Source } from "../page/source.ts";

// A review gets thousands of ratings, and repainting for each would slow it.
const progressMilliseconds = 120;

const tools = ["guided", "live", "autoplay", "review", "retry", "playback", "solve", "demonstration"] as const;
/** A tool that is closed has no view. */
type AnalysisView = { [Tool in (typeof tools)[number]]: ReturnType<CoachModule[`${Tool}View`]> };

function viewOf(module: CoachModule): AnalysisView {
  return Object.fromEntries(tools.map((tool) => [tool, module[`${tool}View`]()])) as AnalysisView;
}

/** Sends commands to the analysis controller, carries out its effects, and passes its view to every listener. */
export class Analysis extends Source<AnalysisView> {
  readonly module: CoachModule;
  /** The level whose file ratings are waiting for, or empty. */
  wantedLevel = "";
  readonly #session: Session;
  readonly #engine: EngineClient;
  readonly #withdrawals = new Map<number, () => void>();
  // Unlike a timer, a message to oneself has no minimum delay.
  readonly #atOnce = new MessageChannel();
  #view: AnalysisView;
  #wakeAt: number | undefined;
  #wakeTimer = 0;
  #progressTimer = 0;
  #settling = false;
  #effectsDue = false;
  #viewDue = false;

  constructor(module: CoachModule, session: Session, engine: EngineClient) {
    super();
    this.module = module;
    this.#session = session;
    this.#engine = engine;
    this.#view = viewOf(module);
    this.#atOnce.port1.onmessage = () => this.#wake();

    const followGame = (): void => this.run(() => module.followGame(session.view));
    let { effort } = engine;
    const followEngine = (): void => {
      if (engine.effort !== effort) module.rateAfresh();
      effort = engine.effort;
      this.run(() => module.followEngine(engine.state === "ready"));
    };
    session.subscribe(followGame);
    engine.subscribe(followEngine);
    followGame();
    followEngine();
  }

  get view(): AnalysisView {
    return this.#view;
  }

  run(command: (module: CoachModule) => void): void {
    command(this.module);
    this.#viewDue = true;
    this.#settle();
  }

  /** An effect or a listener may cause another command. Its turn comes when the earlier one is done. */
  #settle(): void {
    this.#effectsDue = true;
    if (this.#settling) return;
    this.#settling = true;
    try {
      while (this.#effectsDue || this.#viewDue) {
        const takesEffects = this.#effectsDue;
        this.#effectsDue = false;
        this.#viewDue &&= takesEffects;
        if (takesEffects) this.#carryOut(this.module.takeEffects());
        else this.tell((this.#view = viewOf(this.module)));
      }
    } finally {
      this.#settling = false;
    }
  }

  #carryOut({ asked, ended, orders, wakeAt, wantedLevel }: Effects): void {
    this.wantedLevel = wantedLevel;
    for (const id of ended) {
      this.#withdrawals.get(id)?.();
      this.#withdrawals.delete(id);
    }
    for (const { id, board } of asked) {
      const withdraw = this.#engine.rate(board, (text) => this.#receive(id, text));
      this.#withdrawals.set(id, withdraw);
    }
    this.#setTimer(wakeAt);
    this.#session.order(...orders);
  }

  #receive(id: number, text = ""): void {
    this.module.receiveRating(id, text);
    const showProgress = (): void => this.run(() => (this.#progressTimer = 0));
    if (!this.#view.review?.running) this.#viewDue = true;
    else if (this.#progressTimer === 0) this.#progressTimer = window.setTimeout(showProgress, progressMilliseconds);
    this.#settle();
  }

  #setTimer(wakeAt: number | undefined): void {
    if (wakeAt === this.#wakeAt) return;
    this.#wakeAt = wakeAt;
    clearTimeout(this.#wakeTimer);
    if (wakeAt === undefined) return;
    const wait = Math.ceil(wakeAt - performance.now());
    if (wait > 0) this.#wakeTimer = window.setTimeout(() => this.#wake(), wait);
    else this.#atOnce.port2.postMessage(null);
  }

  #wake(): void {
    this.#setTimer(undefined);
    this.run((module) => module.wake(performance.now()));
  }
}
