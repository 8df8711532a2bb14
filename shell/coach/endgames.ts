// The coach's ways into the endgame trainer, and a review's stages.
import { byId, setText } from "../page/dom.ts";
import { formatPercent } from "../words/format.ts";
import { language } from "../words/language.ts";
import { type Code, say, sentences } from "../words/say.ts";
import type { CoachModule, ReviewView, SolveView } from "./module.ts";
import { setShown } from "./showing.ts";

const nameOf = (formation: string): string => say(`formation.${formation}` as Code);

export function offerExactValues(module: CoachModule, { board, canPlay }: SolveView): void {
  const formation = canPlay ? module.formationOf(board) : "";
  const offer = byId("solve-endgame");
  setShown(offer, formation !== "", byId("solve-play"));
  if (!formation) return;
  setText(byId("solve-formation"), say("solve.inFormation", { name: nameOf(formation) }));
  for (const button of offer.querySelectorAll("button")) Object.assign(button.dataset, { board, formation });
}

function stageItem({ tile, accuracy }: ReturnType<CoachModule["stages"]>[number]): HTMLElement {
  const item = document.createElement("div");
  item.appendChild(document.createElement("dt")).append(say("review.stage", { tile }));
  item.appendChild(document.createElement("dd")).append(formatPercent(Math.floor(accuracy) / 100));
  return item;
}

function endgameItem(found: ReturnType<CoachModule["endgames"]>[number]): HTMLElement {
  const { position, formation, target, end, shareKept, board, line } = found;
  const item = document.createElement("li");
  const text = Object.assign(item.appendChild(document.createElement("p")), { id: `review-endgame-${position}` });
  text.append(
    sentences(
      say("review.endgame", { move: position + 1, name: nameOf(formation), tile: target }),
      say(`endgameEnd.${end}` as Code),
      say("review.keptAbout", { percent: formatPercent(shareKept) }),
    ),
  );
  const row = Object.assign(item.appendChild(document.createElement("div")), { className: "button-row" });
  for (const [label, more] of [
    [say("review.solveExactly"), { line, first: position }],
    [say("review.train"), {}],
  ] as const) {
    const button = row.appendChild(document.createElement("button"));
    button.append(label);
    button.setAttribute("aria-describedby", text.id);
    Object.assign(button.dataset, { action: "endgame", board, formation }, more);
  }
  return item;
}

/** Returns the way to show a complete review's stages and endgames. */
export function stagesAndEndgames(module: CoachModule): (review: ReviewView) => void {
  let shown = "";
  return ({ id, level, rated, positions, summary }) => {
    const subject = rated === positions ? [id, level, summary.accuracy, language().tag].join() : "none";
    if (subject === shown) return;
    shown = subject;
    const [stages, endgames] = rated === positions ? [module.stages(), module.endgames()] : [[], []];
    byId("review-stages").hidden = stages.length < 2;
    byId("review-stage-list").replaceChildren(...stages.map(stageItem));
    setShown(byId("review-endgames"), endgames.length > 0, byId("review-slider"));
    setText(byId("review-endgames-title"), say("review.endgames", { number: endgames.length }));
    // The last is the one that decided the game.
    byId("review-endgame-list").replaceChildren(...endgames.reverse().map(endgameItem));
  };
}
