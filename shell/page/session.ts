import type * as generated from "../../build/wasm/web/game.cjs";
import type { Bound, Plain } from "./parts/embind.ts";
import { Source } from "./source.ts";

export type Game = Bound<generated.MainModule>;
export type Update = Plain<generated.Update>;
export type View = Update["view"];
export type News = Update["news"];
/** core/play/order.hpp says which fields each kind has. */
export type Order = Parameters<Game["obey"]>[0];

export function clock(): { now: number; offset: number } {
  return { now: Date.now(), offset: new Date().getTimezoneOffset() * -60_000 };
}

function surroundings(): generated.Around {
  const [randomSeed = 0, randomId = 0] = crypto.getRandomValues(new Uint32Array(2));
  return { ...clock(), randomSeed, randomId };
}

/** Gives the game its orders, and passes each update to every listener in turn. */
export class Session extends Source<Update> {
  /** For questions. */
  readonly game: Omit<Game, "obey" | "open">;
  readonly #module: Game;
  #view: View;
  readonly #undelivered: Update[] = [];

  constructor(game: Game) {
    super();
    this.game = this.#module = game;
    this.#view = game.obey({ kind: "look" }, surroundings()).view;
  }

  get view(): View {
    return this.#view;
  }

  /** Starts the game that the page's address asks for, and returns what was wrong with the address. */
  open(link: Parameters<Game["open"]>[0]): News["problems"] {
    const update = this.#module.open(link, surroundings());
    this.#deliver(update);
    return update.news.problems;
  }

  order(...orders: Order[]): void {
    for (const order of orders) this.#deliver(this.#module.obey(order, surroundings()));
  }

  #deliver(update: Update): void {
    this.#view = update.view;
    // A listener may give an order itself. Its update waits until all have heard the earlier one.
    if (this.#undelivered.push(update) > 1) return;
    try {
      for (const next of this.#undelivered) this.tell(next);
    } finally {
      this.#undelivered.length = 0;
    }
  }
}

export function changedBoard({ news }: Update): boolean {
  return news.moved !== "" || news.undone || news.newGame || news.swapped;
}
