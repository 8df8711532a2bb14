import type { EngineClient } from "../engine/client.ts";
import type { CoachModule } from "./context.ts";

// Enough that the worker never waits for the page, and few enough that stopping is instant.
const mostInFlight = 32;

/** Feeds the open review's positions to the engine in order, and their ratings back. */
export class ReviewRun {
  readonly #module: CoachModule;
  readonly #engine: EngineClient;
  readonly #progressed: () => void;
  #wanted = false;
  #nextToAsk = 0;
  #positions = 0;
  #inFlight: (() => void)[] = [];

  constructor(module: CoachModule, engine: EngineClient, progressed: () => void) {
    this.#module = module;
    this.#engine = engine;
    this.#progressed = progressed;
    engine.subscribe(() => {
      if (this.#wanted) this.#restart();
    });
  }

  /** Also true while it waits for the engine. */
  get running(): boolean {
    return this.#wanted;
  }

  start(): void {
    this.#engine.start();
    this.#restart();
  }

  stop(): void {
    this.#wanted = false;
    for (const withdraw of this.#inFlight.splice(0)) withdraw();
  }

  #restart(): void {
    this.stop();
    this.#wanted = true;
    ({ rated: this.#nextToAsk, positions: this.#positions } = this.#module.progress());
    this.#askMore();
  }

  #askMore(): void {
    const hasRoom = (): boolean => this.#engine.state === "ready" && this.#inFlight.length < mostInFlight;
    while (this.#nextToAsk < this.#positions && hasRoom()) {
      const board = this.#module.boardAt(this.#nextToAsk++);
      this.#inFlight.push(this.#engine.ask({ kind: "rate", board }, (text) => this.#receive(text)));
    }
    if (this.#nextToAsk === this.#positions && this.#inFlight.length === 0) this.stop();
    this.#progressed();
  }

  #receive(text: string | undefined): void {
    // The engine has failed. The run starts again when it is back.
    if (text === undefined) return;
    this.#inFlight.shift();
    if (this.#module.addRating(text)) {
      this.#askMore();
    } else {
      this.stop();
      this.#progressed();
    }
  }
}
