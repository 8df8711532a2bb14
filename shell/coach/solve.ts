import { copyField } from "../page/clipboard.ts";
import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { linkTo } from "../page/parameters.ts";
import { language } from "../words/language.ts";
import { type Message, say } from "../words/say.ts";
import type { SolveView, Workshop } from "./context.ts";
import { bindEditor } from "./editor.ts";
import { ratingPanel } from "./rating-panel.ts";
import { setShown, showMessage, showValue, toolDialog } from "./showing.ts";

function asSentence(clause: Message): string {
  const text = say(clause).replace(/^./, (first) => first.toLocaleUpperCase(language().tag));
  return say("solve.sentence", { text });
}

function showMessages({ refusal, remark, mistake }: SolveView): void {
  showMessage(byId("solve-problem"), refusal ? say("solve.unreadable", { cause: refusal }) : "");
  showMessage(byId("solve-remark"), remark ? asSentence(remark) : "");
  showMessage(byId("editor-problem"), mistake ? asSentence(mistake) : "");
}

/** The dialog that edits a position and rates it. The game in progress is untouched until Play from here. */
export function bindSolve(workshop: Workshop): void {
  const { analysis, dialogs, startGame } = workshop;
  const link = byId("solve-link", HTMLInputElement);
  const report = byId("solve-report");
  const showRating = ratingPanel(workshop, "solve");
  const setOpen = toolDialog(dialogs, "solve", () => analysis.run((coach) => coach.leaveSolve()));

  analysis.subscribe(({ solve }) => {
    setOpen(solve !== undefined);
    if (!solve) return;
    showMessages(solve);
    showRating(solve.rating);
    for (const id of ["solve-play", "solve-copy"]) setAvailable(byId(id), solve.board !== "");
    const address = linkTo(`?board=${solve.board}`);
    if (link.value === address) return;
    // What was copied is no longer this position.
    setShown(link, false, byId("solve-copy"));
    setText(report, "");
    showValue(link, address);
  });
  bindEditor(analysis);

  onAction("solve", () => analysis.run((coach) => coach.solveGame()));
  onAction("solve-play", () => startGame(undefined, analysis.view.solve?.board));
  onAction("solve-copy", () => {
    link.hidden = false;
    void copyField(link, report);
  });
}
