import { directionOf } from "../input/keys.ts";
import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { say } from "../words/say.ts";
import type { Direction } from "../words/vocabulary.ts";
import type { RetryView } from "./module.ts";
import type { Workshop } from "./workshop.ts";
import { movingBoard } from "./moving-board.ts";
import { sayAgain, setShown, showMessage, toolDialog } from "./showing.ts";

function tell({ stage, move, played, tried, reason, tally, count }: RetryView): string {
  const direction = say(`direction.${(tried || played) as Direction}`);
  if (stage === "asking") return say("mistakes.ask", { move: move + 1, direction });
  if (stage === "blocked") return say("announce.blocked", { direction });
  if (stage === "finished") return say("mistakes.finished", { solved: tally.atOnce, total: count });
  return say(`mistakes.${stage as "missed" | "solved" | "revealed"}`, { direction, reason: reason ?? "" });
}

/** The focus never stays on a button that goes. It passes to the next thing to do. */
function showControls({ stage, openToTries, tally, count }: RetryView): void {
  const finished = stage === "finished";
  const shown = {
    "mistakes-task": !finished,
    "mistakes-ending": finished,
    "mistakes-reveal": openToTries,
    "mistakes-again": stage === "missed",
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

function bindSwipes({ analysis: { module } }: Workshop, tryMove: (direction: string) => void): void {
  const picture = byId("mistakes-picture");
  const follow = (judge: "continueSwipe" | "endSwipe") => (event: PointerEvent) => {
    if (!event.isPrimary || !picture.hasPointerCapture(event.pointerId)) return;
    const direction = module[judge](event.x, event.y, event.timeStamp);
    if (direction) tryMove(direction);
  };
  picture.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    picture.setPointerCapture(event.pointerId);
    module.beginSwipe(event.x, event.y, event.timeStamp);
  });
  picture.addEventListener("pointermove", follow("continueSwipe"));
  picture.addEventListener("pointerup", follow("endSwipe"));
}

/** Learn from your mistakes. */
export function bindMistakes(workshop: Workshop): void {
  const { analysis, dialogs } = workshop;
  const story = byId("mistakes-story");
  const showBoard = movingBoard(workshop, "mistakes");
  const leave = (): void => analysis.run((coach) => coach.leaveRetry());
  const setOpen = toolDialog(dialogs, "mistakes", leave, () => story);

  analysis.subscribe(({ retry }) => {
    if (retry) {
      setText(byId("mistakes-count"), say("mistakes.count", { number: retry.index + 1, total: retry.count }));
      showMessage(story, tell(retry));
      story.dataset.grade = retry.reason ? retry.shown.grade : "";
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
  bindSwipes(workshop, tryMove);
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
