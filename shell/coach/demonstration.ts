import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { formatChance } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import type { DemonstrationView } from "./module.ts";
import type { Studio } from "./studio.ts";
import { movingBoard } from "./moving-board.ts";
import { excuseOf, onSideKeys, showMessage, toolDialog } from "./showing.ts";

function show(view: DemonstrationView, { engine }: Studio): void {
  const { ready, failed, running } = view;
  const story = ready ? sentences(...view.story) : failed || engine.delay ? excuseOf(engine) : "";
  showMessage(byId("show-heading"), sentences(...view.heading));
  byId("show-heading").dataset.grade = view.grade;
  setText(byId("show-story"), story);
  // While it runs, a screen reader would never finish.
  showMessage(byId("show-spoken"), running ? "" : story);
  setText(byId("show-toggle"), say(running ? "autoplay.pause" : "autoplay.play"));
  setAvailable(byId("show-toggle"), ready);
  setAvailable(byId("show-back"), view.canStepBack);
  setAvailable(byId("show-forward"), view.canStepForward);
  for (const button of byId("show-moves").querySelectorAll("button")) {
    const { direction } = button.dataset;
    const { figure = "", grade = "" } = view.rated.moves.find((move) => move.direction === direction) ?? {};
    button.setAttribute("aria-pressed", String(direction === view.move));
    setAvailable(button, grade !== "");
    if (button.lastElementChild) setText(button.lastElementChild, formatChance(figure));
  }
}

/** Show me: a dialog that lies over whichever tool asked for it. */
export function bindDemonstration(studio: Studio): void {
  const { analysis, dialogs, appearance } = studio;
  const showBoard = movingBoard(studio, "show");
  const leave = (): void => analysis.run((coach) => coach.leaveDemonstration());
  const setOpen = toolDialog(dialogs, "show", leave, () => byId("show-toggle"));
  const step = (isForward: boolean): void =>
    analysis.run((coach) => (isForward ? coach.demonstrateForward() : coach.demonstrateBack()));

  analysis.subscribe(({ demonstration }) => {
    if (demonstration) show(demonstration, studio);
    showBoard(demonstration?.shown);
    setOpen(demonstration !== undefined);
  });
  onSideKeys("show", step);
  onAction("show-me", () => analysis.run((coach) => coach.showMe(!appearance.reducedMotion)));
  onAction("show-move", ({ dataset }) => analysis.run((coach) => coach.demonstrate(dataset.direction ?? "")));
  onAction("show-toggle", () => analysis.run((coach) => coach.toggleDemonstration()));
  onAction("show-back", () => step(false));
  onAction("show-forward", () => step(true));
}
