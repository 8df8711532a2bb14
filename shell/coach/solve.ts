import { copyField } from "../page/clipboard.ts";
import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { linkTo } from "../page/parameters.ts";
import { coachWords } from "../words/words.ts";
import type { CoachContext, CoachModule, TypedTiles } from "./context.ts";
import { Editor } from "./editor.ts";
import type { LiveRating } from "./live-rating.ts";
import { say } from "./say.ts";

/** The dialog that edits a position and rates it. The game in progress is untouched until Play from here. */
export class SolveDialog {
  readonly #context: CoachContext;
  readonly #editor: Editor;
  #board = "";

  constructor(context: CoachContext, module: CoachModule, rating: LiveRating) {
    this.#context = context;
    const link = byId("solve-link", HTMLInputElement);
    this.#editor = new Editor(() => {
      const { board, tiles, error } = module.readTyped(this.#editor.texts as TypedTiles);
      this.#board = tiles.some((value) => value > 0) ? board : "";
      rating.rate(this.#board);
      setText(byId("solve-problem"), "");
      setText(byId("editor-problem"), error ? coachWords.sentence(say(error)) : "");
      setText(byId("solve-report"), "");
      link.hidden = true;
      for (const id of ["solve-play", "solve-copy"]) setAvailable(byId(id), this.#board !== "");
    });

    onAction("solve", () => {
      this.open(context.session.view.tiles);
      context.session.run((game) => game.noteRatingsSeen());
    });
    onAction("solve-clear", () => this.#editor.load([]));
    onAction("solve-play", () => context.startGame(undefined, this.#board));
    onAction("solve-copy", () => {
      Object.assign(link, { value: linkTo(`?board=${this.#board}`), hidden: false });
      void copyField(link, byId("solve-report"));
    });
  }

  open(tiles: readonly number[]): void {
    this.#editor.load(tiles);
    for (const other of ["review", "coach"]) this.#context.dialogs.close(other);
    this.#context.dialogs.open("solve");
  }

  /** Leaves the editor as it was. */
  showProblem(message: string): void {
    if (!this.#context.dialogs.isOpen("solve")) this.open([]);
    setText(byId("solve-problem"), coachWords.unreadable(message));
    byId("solve-problem").scrollIntoView({ block: "nearest" });
  }
}
