import { directionOf, isUndoShortcut } from "../input/keys.ts";
import { speakThrough } from "../output/announcements.ts";
import { copyField } from "../page/clipboard.ts";
import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { offers } from "../page/parameters.ts";
import { linkTo } from "../page/share.ts";
import { language } from "../words/language.ts";
import { type Message, say } from "../words/say.ts";
import type { Direction } from "../words/vocabulary.ts";
import type { Analysis } from "./analysis.ts";
import type { SolveView } from "./module.ts";
import type { Studio } from "./studio.ts";
import { bindEditor, chosenCell, followChosenCell } from "./editor.ts";
import { offerExactValues } from "./endgames.ts";
import { bindPlayouts } from "./playouts.ts";
import { ratingPanel } from "./rating-panel.ts";
import { setShown, showMessage, showValue, toolDialog } from "./showing.ts";

function asSentence(clause: Message): string {
  const text = say(clause).replace(/^./, (first) => first.toLocaleUpperCase(language().tag));
  return say("solve.sentence", { text });
}

function showMessages({ refusal, remark, mistake, tried }: SolveView): void {
  const note = byId("editor-problem");
  const move = tried && say("solve.tried", { direction: say(`direction.${tried as Direction}`) });
  showMessage(byId("solve-problem"), refusal ? say("solve.unreadable", { cause: refusal }) : "");
  showMessage(byId("solve-remark"), remark ? asSentence(remark) : "");
  showMessage(note, mistake ? asSentence(mistake) : move);
  note.classList.toggle("wrong", mistake !== undefined);
}

function bindLink({ analysis, host }: Studio): void {
  const copy = byId("solve-copy");
  const link = byId("solve-link", HTMLInputElement);
  const report = byId("solve-report");
  analysis.subscribe(({ solve }) => {
    if (!solve) return;
    setAvailable(copy, solve.board !== "");
    const address = linkTo(host, `?board=${solve.board}`);
    if (link.value === address) return;
    // What was copied is no longer this position.
    setShown(link, false, copy);
    setText(report, "");
    showValue(link, address);
  });
  onAction("solve-copy", () => {
    link.hidden = false;
    void copyField(link, report);
  });
}

/** Trying a move, and undoing that or any other change. */
function bindChanges(analysis: Analysis): void {
  const tryMove = (direction: string): void => {
    analysis.run((coach) => coach.tryInSolve(direction));
    followChosenCell();
  };
  const undo = (): void => {
    if (!analysis.view.solve?.canUndo) return;
    analysis.run((coach) => coach.undoInSolve());
    followChosenCell();
    speakThrough(byId("editor-report"), say("solve.undone"));
  };

  analysis.subscribe(({ solve }) => {
    if (!solve) return;
    setAvailable(byId("solve-undo"), solve.canUndo);
    for (const button of byId("solve-tries").querySelectorAll("button"))
      setAvailable(button, solve.canTry[button.dataset.direction as Direction]);
  });
  onAction("solve-try", ({ dataset }) => tryMove(dataset.direction ?? ""));
  onAction("solve-undo", undo);
  byId("solve").addEventListener("keydown", (event) => {
    const { key, target, shiftKey, repeat } = event;
    if (target === byId("solve-text")) return;
    const isUndo = isUndoShortcut(event);
    const isTry = shiftKey && key.startsWith("Arrow");
    if (isUndo || isTry) event.preventDefault();
    if (isUndo) undo();
    else if (isTry && !repeat) tryMove(directionOf(event) ?? "");
  });
}

/** The dialog that edits a position and rates it. The game in progress is untouched until Play from here. */
export function bindSolve(studio: Studio): void {
  const { analysis, dialogs, session } = studio;
  const showRating = ratingPanel(studio, "solve", byId("editor-picture"));
  const setOpen = toolDialog(dialogs, "solve", () => analysis.run((coach) => coach.leaveSolve()), chosenCell);

  bindEditor(analysis);
  analysis.subscribe(({ solve }) => {
    setOpen(solve !== undefined);
    if (!solve) return;
    showMessages(solve);
    showRating(solve.rating);
    setAvailable(byId("solve-play"), solve.canPlay);
    offerExactValues(analysis.module, solve);
  });
  bindChanges(analysis);
  bindPlayouts(studio);
  if (!PORTAL && offers("share")) bindLink(studio);
  onAction("solve-play", () => session.order({ kind: "newGame", board: analysis.view.solve?.board }));
}
