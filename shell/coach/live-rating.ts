import { setText } from "../page/dom.ts";
import type { EngineClient } from "../engine/client.ts";
import { coachWords } from "../words/words.ts";
import type { BarTable } from "./bar-table.ts";
import type { CoachModule } from "./context.ts";

/** Keeps a caption and a table showing the rating of whichever board was given last. */
export class LiveRating {
  readonly #module: CoachModule;
  readonly #engine: EngineClient;
  readonly #caption: HTMLElement;
  readonly #table: BarTable;
  #board = "";
  #withdraw = (): void => undefined;

  constructor(module: CoachModule, engine: EngineClient, caption: HTMLElement, table: BarTable) {
    this.#module = module;
    this.#engine = engine;
    this.#caption = caption;
    this.#table = table;
    engine.subscribe(() => {
      if (engine.state === "ready") this.#ask();
    });
  }

  /** No board clears it. */
  rate(board: string): void {
    if (board === this.#board) return;
    this.#board = board;
    this.#ask();
  }

  #ask(): void {
    const board = this.#board;
    this.#withdraw();
    if (!board) {
      this.#show("", undefined);
      return;
    }
    this.#table.markStale();
    this.#withdraw = this.#engine.ask({ kind: "rate", board }, (text) => this.#show(board, text));
  }

  #show(board: string, ratingText: string | undefined): void {
    const rated = ratingText === undefined ? undefined : this.#module.ratedBoard(board, ratingText);
    const excuse = board && coachWords.engine[this.#engine.state];
    setText(this.#caption, rated ? coachWords.chanceOf(rated.milestone) : excuse);
    this.#table.showRating(rated);
  }
}
