// Watch: the user's function answers Autoplay's searches, on the borrowed board.
import { showFourValues } from "../output/four-values.ts";
import { Borrower } from "../page/borrower.ts";
import { byId, focusOn, onAction } from "../page/dom.ts";
import type { Update } from "../page/session.ts";
import { formatNumber } from "../words/format.ts";
import type { Bench } from "./bench.ts";
import type { Choice } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";

function formatScore(value: number): string {
  const size = Math.abs(value);
  return formatNumber(value, {
    maximumSignificantDigits: 5,
    notation: size >= 1e6 || (size > 0 && size < 1e-3) ? "scientific" : "standard",
  });
}

export function bindWatch({ session, dialogs, module, coach, takeOrder, fail }: Bench): void {
  const panel = byId("watch");
  byId("dock").prepend(panel);
  let running: { sandbox: Sandbox; depth: number } | undefined;
  let asked = { board: "", choice: Promise.resolve<Choice | undefined>(undefined) };
  let answeredSearch = 0;

  const ask = (board: string): Promise<Choice | undefined> => {
    const { sandbox, depth = 1 } = running ?? {};
    const failed = (failure: unknown): undefined => {
      if (running?.sandbox !== sandbox) return;
      borrower.giveBack();
      fail(failure);
    };
    if (board !== asked.board && sandbox) asked = { board, choice: sandbox.choose(board, depth).catch(failed) };
    return asked.choice;
  };
  const follow = ({ view: { board, awaitedSearch, autoplaying } }: Update): void => {
    const isNewSearch = awaitedSearch !== 0 && awaitedSearch !== answeredSearch;
    answeredSearch = awaitedSearch;
    showFourValues(byId("watch-scores"), [], formatScore);
    if (autoplaying && !isNewSearch) return;
    void ask(board).then((choice) => {
      if (!choice || session.view.board !== board) return;
      if (isNewSearch) borrower.order({ kind: "advice", number: awaitedSearch, direction: choice.best });
      else if (!session.view.autoplaying)
        showFourValues(byId("watch-scores"), choice.best ? choice.values : [], formatScore);
    });
  };
  const stop = (): void => {
    running?.sandbox.close();
    running = undefined;
    panel.hidden = true;
    coach.setAutoplay(false);
  };
  const borrower = new Borrower(session, follow, stop);

  const watch = async (): Promise<void> => {
    const { code, depth } = takeOrder();
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const board = module.startingBoard(seed);
    running?.sandbox.close();
    running = { sandbox: new Sandbox(code), depth };
    asked.board = "";
    // The first move shows most faults, while the code is still in view.
    const wasOpen = dialogs.isOpen("workshop");
    if (!(await ask(board)) || wasOpen !== dialogs.isOpen("workshop") || session.view.pausedByHost) return;
    dialogs.closeAll();
    borrower.order({ kind: "endExercise" }, { kind: "beginExercise", board });
    panel.hidden = false;
    coach.setAutoplay(true);
    focusOn(byId("autoplay-toggle"));
  };
  onAction("workshop-watch", () => void watch());
  onAction("watch-leave", () => borrower.giveBack());
}
