// The trainer's panel beside the board, and the cells in which a tile can be placed.
import { announce } from "../output/announcements.ts";
import { showFourValues } from "../output/four-values.ts";
import { byId, focusBoard, setAvailable, setText } from "../page/dom.ts";
import { describeBoard } from "../practice/board-words.ts";
import { say, sentences } from "../words/say.ts";
import type { Attempt, Update } from "./module.ts";
import { captionOf, describeStanding, describeVerdict, formatExact } from "./wording.ts";

const isOn = (id: string): boolean => byId(id, HTMLInputElement).checked;

function verdictOf({ attempt, isAtMiss }: Update): string {
  if (!attempt?.last) return say(isAtMiss ? "endgame.missAgain" : "endgame.yourMove");
  return sentences(describeStanding(attempt), describeVerdict(attempt.last));
}

function chancesOnShow({ chances, last }: Attempt): Attempt["chances"] {
  if (isOn("endgames-show") && chances.length > 0) return chances;
  return last && last.shareKept < 1 ? last.chances : [];
}

function showPlaces(cells: number): void {
  const grid = byId("trainer-places");
  grid.querySelectorAll("button").forEach((button, cell) => {
    const isFree = ((cells >> cell) & 1) === 1;
    if (!isFree && button === document.activeElement) focusBoard();
    button.hidden = !isFree;
    const name = say("solve.cell", { row: Math.floor(cell / 4) + 1, column: (cell % 4) + 1 });
    button.setAttribute("aria-label", say("endgame.placeIn", { cell: name }));
  });
}

export function mountCard(): void {
  byId("dock").prepend(byId("trainer"));
  const grid = byId("play").appendChild(byId("trainer-places"));
  for (let cell = 0; cell < 16; cell++) {
    const button = Object.assign(grid.appendChild(document.createElement("button")), { hidden: true });
    Object.assign(button.dataset, { action: "trainer-place", cell });
    button.style.gridArea = `${Math.floor(cell / 4) + 1} / ${(cell % 4) + 1}`;
  }
}

/** Without an update, the panel goes. */
export function showCard(update: Update | undefined, isShowing: boolean): void {
  const panel = byId("trainer");
  const attempt = update?.attempt;
  if (!attempt && panel.contains(document.activeElement)) focusBoard();
  panel.hidden = !attempt;
  showPlaces(attempt && isOn("endgames-place") ? update.placeableCells : 0);
  if (!attempt) return;
  panel.dataset.standing =
    attempt.standing === "open" && attempt.last && attempt.last.shareKept < 1 ? "slip" : attempt.standing;
  setText(byId("trainer-caption"), captionOf(attempt));
  setText(byId("trainer-tally"), say("endgame.tally", { percent: formatExact(attempt.shareKept), run: attempt.run }));
  setText(byId("trainer-verdict"), verdictOf(update));
  const chances = chancesOnShow(attempt);
  byId("trainer-chances").setAttribute(
    "aria-label",
    say(chances === attempt.chances ? "endgame.chancesNow" : "endgame.chancesBefore"),
  );
  showFourValues(byId("trainer-chances"), chances, formatExact);
  setText(byId("trainer-show"), say(isShowing ? "solve.stop" : "show.title"));
  setAvailable(byId("trainer-show"), attempt.chances.length > 0);
}

/** A verdict adds to what the page has just announced of its move. */
export function tellCard(update: Update, tiles: readonly number[], hasMoved: boolean): void {
  const { attempt } = update;
  if (!attempt) return;
  const chances = isOn("endgames-show") && byId("trainer-chances").textContent.replace(/\s+/g, " ");
  if (hasMoved) announce(sentences(byId("status").textContent, verdictOf(update), chances));
  else announce(sentences(captionOf(attempt), verdictOf(update), describeBoard(tiles), chances));
}
