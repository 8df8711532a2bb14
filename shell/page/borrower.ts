import { onAction } from "./dom.ts";
import type { Order, Session, Update } from "./session.ts";

/** Settles once the host has not paused the game, which may be at once. */
export function outsideHostsPause(session: Session): Promise<void> {
  return new Promise((resolve) => {
    if (session.view.pausedByHost) session.subscribe(({ view }) => view.pausedByHost || resolve());
    else resolve();
  });
}

/** A part's hold on the game's board, by an exercise. The player's own game waits meanwhile. */
export class Borrower {
  readonly #session: Session;
  #isOrdering = false;
  hasBoard = false;

  /** `follow` hears each update of the borrowed board, and `lost` when it is given back or taken away. */
  constructor(session: Session, follow: (update: Update) => void, lost: () => void) {
    this.#session = session;
    session.subscribe((update) => {
      if (!this.hasBoard) return;
      if ((update.news.swapped || update.news.newGame) && !this.#isOrdering) {
        this.hasBoard = false;
        lost();
      } else if (update.view.exercise) {
        follow(update);
      }
    });
    // The coach's tools are for the game in play.
    onAction("coach", () => this.giveBack());
  }

  order(...orders: Order[]): void {
    this.hasBoard ||= orders.some(({ kind, on }) => kind === "beginExercise" && !on);
    if (!this.hasBoard) return;
    this.#isOrdering = true;
    this.#session.order(...orders);
    this.#isOrdering = false;
  }

  giveBack(): void {
    if (this.hasBoard) this.#session.order({ kind: "endExercise" });
  }
}
