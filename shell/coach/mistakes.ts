import { directionOf } from "../input/keys.ts";
import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { say, sentences } from "../words/say.ts";
import type { RetryView } from "./module.ts";
import type { Studio } from "./studio.ts";
import { movingBoard } from "./moving-board.ts";
import { sayAgain, setShown, showMessage, toolDialog } from "./showing.ts";

/** The focus never stays on a button that goes. It passes to the next thing to do. */
function showControls({ stage, openToTries, tally, count }: RetryView): void {
  const finished = stage === "finished";
  const shown = {
    "mistakes-task": !finished,
    "mistakes-ending": finished,
    "mistakes-reveal": openToTries,
    "mistakes-again": stage === "missed",
    "mistakes-show": !openToTries && !finished,
    "mistakes-next": !openToTries && !finished,
    "mistakes-repeat": tally.atOnce < count,
  };
  const heir = byId(finished || openToTries ? "mistakes-story" : "mistakes-next");
  const parts = Object.entries(shown);
  for (const [id, isShown] of parts) if (isShown) byId(id).hidden = false;
  for (const [id, isShown] of parts) setShown(byId(id), isShown, heir);
  for (const button of byId("mistakes-pad").children) setAvailable(button, openToTries);
  for (const [name, figure] of Object.entries(tally)) setText(byId(`mistakes-${name}`), String(figure));
}

/** Learn from your mistakes. */
export function bindMistakes(studio: Studio): void {
  const { analysis, dialogs } = studio;
  const story = byId("mistakes-story");
  const showBoard = movingBoard(studio, "mistakes");
  const leave = (): void => analysis.run((coach) => coach.leaveRetry());
  const setOpen = toolDialog(dialogs, "mistakes", leave, () => story);

  analysis.subscribe(({ retry }) => {
    if (retry) {
      setText(byId("mistakes-count"), say("mistakes.count", { number: retry.index + 1, total: retry.count }));
      showMessage(story, sentences(retry.story));
      story.dataset.grade = retry.tried && retry.stage !== "blocked" ? retry.shown.grade : "";
      showControls(retry);
    }
    showBoard(retry?.shown);
    setOpen(retry !== undefined);
  });

  const tryMove = (direction: string): void => {
    const { openToTries, tried } = analysis.view.retry ?? {};
    if (!openToTries) return;
    analysis.run((coach) => coach.tryInRetry(direction));
    if (tried === direction) sayAgain(story);
    if (!analysis.view.retry?.openToTries) byId("mistakes-next").focus({ preventScroll: true });
  };
  byId("mistakes-picture").addEventListener("swipe", ({ detail }) => tryMove(detail));
  byId("mistakes").addEventListener("keydown", (event) => {
    const direction = directionOf(event);
    if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) tryMove(direction);
  });
  onAction("mistakes-try", ({ dataset }) => tryMove(dataset.direction ?? ""));
  onAction("mistakes", () => analysis.run((coach) => coach.retryMistakes()));
  onAction("mistakes-again", () => analysis.run((coach) => coach.tryAgain()));
  onAction("mistakes-reveal", () => analysis.run((coach) => coach.revealAnswer()));
  onAction("mistakes-next", () => analysis.run((coach) => coach.nextMistake()));
  onAction("mistakes-repeat", () => analysis.run((coach) => coach.repeatMissed()));
}
