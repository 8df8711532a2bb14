import type * as generated from "../../build/wasm/web/game.cjs";
import type { Bound, Plain } from "./parts/embind.ts";

export type Game = Bound<generated.MainModule>;
export type Update = Plain<generated.Update>;
export type View = Update["view"];
export type News = Update["news"];

/** Sends commands to the game module, and passes each update to every listener in order. */
export class Session {
  readonly game: Game;
  #view: View;
  readonly #listeners: ((update: Update) => void)[] = [];
  readonly #undelivered: Update[] = [];

  constructor(game: Game) {
    this.game = game;
    this.#view = game.current().view;
  }

  get view(): View {
    return this.#view;
  }

  subscribe(listener: (update: Update) => void): void {
    this.#listeners.push(listener);
  }

  run(command: (game: Game) => Update): void {
    const update = command(this.game);
    this.#view = update.view;
    // A listener may run a command itself. Its update waits until all have heard the earlier one.
    if (this.#undelivered.push(update) > 1) return;
    try {
      for (const next of this.#undelivered) {
        for (const listener of this.#listeners) listener(next);
      }
    } finally {
      this.#undelivered.length = 0;
    }
  }

  newGame(seed = randomSeed(), practiceBoard = ""): void {
    this.run((game) => game.newGame(seed, practiceBoard));
  }
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function changedBoard({ news }: Update): boolean {
  return news.moved !== "" || news.undone || news.newGame || news.swapped;
}
