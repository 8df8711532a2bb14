// The endgame trainer.
import markup from "embed:markup";
import style from "embed:style";
import { showProblem } from "../output/notice.ts";
import { outsideHostsPause } from "../page/borrower.ts";
import type { Page } from "../page/page.ts";
import { mount } from "../page/parts/mount.ts";
import { onLanguageChange } from "../words/language.ts";
import { message } from "../words/say.ts";
import { mountCard } from "./card.ts";
import { bindChooser } from "./chooser.ts";
import type { Trainer } from "./module.ts";
import { Solver } from "./solver.ts";
import { showStudy } from "./study.ts";
import { Training } from "./training.ts";

/** Without a board, the player chooses an endgame. A board is trained from, unless it has a `line` to judge. */
export interface Request {
  board?: string;
  formation?: string;
  /** Each move and the board after it. Empty for the board's own values. */
  line?: string;
  /** The position in its game at which the line begins. */
  first?: string;
}

export function start(page: Page): (request: Request) => Promise<void> {
  const { dialogs, session } = page;
  mount(markup, style);
  mountCard();
  const solver = new Solver(dialogs, () => {
    training.forget();
    dialogs.closeAll();
    showProblem([message("endgame.failed")]);
  });
  const training = new Training(page, solver);
  const choose = bindChooser(page, solver, training);
  let showLastStudy = (): void => undefined;
  onLanguageChange(() => showLastStudy());

  return async ({ board, formation = "", line, first = "0" }) => {
    await outsideHostsPause(session);
    if (board === undefined) return choose();
    const prepare = async (trainer: Trainer): Promise<unknown> => {
      const cause = await trainer.prepareFor(board, formation);
      if (cause) showProblem([message("problem.ignoredParameter", { name: "endgame", cause })]);
      return cause;
    };
    if (line === undefined) return training.start(prepare, (trainer) => trainer.startFromGiven());
    return solver.use(async (trainer) => {
      const isSolved = await solver.solve(trainer, () => prepare(trainer));
      await training.refresh(trainer);
      if (!isSolved) return;
      const attempt = await trainer.study(line);
      showLastStudy = () => showStudy(attempt, Number(first));
      showLastStudy();
      dialogs.open("exact");
    });
  };
}
