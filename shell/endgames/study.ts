// The dialog with the exact values of one board, or the exact judgement of a reviewed game's endgame.
import { showFourValues } from "../output/four-values.ts";
import { byId, setText } from "../page/dom.ts";
import { say, sentences } from "../words/say.ts";
import type { Attempt } from "./module.ts";
import { captionOf, describeStanding, describeVerdict, formatExact } from "./wording.ts";

/** `first` is the position in its game at which the attempt began. */
export function showStudy(attempt: Attempt, first: number): void {
  const isLine = attempt.last !== undefined;
  setText(byId("exact-caption"), captionOf(attempt));
  byId("exact-chances").hidden = isLine;
  showFourValues(byId("exact-chances"), attempt.chances, formatExact);
  setText(
    byId("exact-verdict"),
    isLine
      ? sentences(describeStanding(attempt), say("endgame.kept", { percent: formatExact(attempt.shareKept) }))
      : "",
  );
  const slips = attempt.slips
    .sort((one, other) => one.shareKept - other.shareKept)
    .map((slip) => {
      const textContent = say("endgame.atMove", { move: first + slip.move + 1, text: describeVerdict(slip) });
      return Object.assign(document.createElement("li"), { textContent });
    });
  byId("exact-slips").replaceChildren(...slips);
  Object.assign(byId("exact-train").dataset, { board: attempt.start, formation: attempt.formation });
}
