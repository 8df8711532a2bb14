import { byId, focusBoard, root, setText } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { formatNumber } from "../words/format.ts";
import { defineTileColours, dressAsTile, showTiles } from "./tile-cells.ts";

export function showFigure(id: "score" | "best" | "to-beat", value: number): void {
  const figure = byId(id);
  setText(figure, formatNumber(value));
  // A digit, and its share of a separator.
  figure.closest("dd")?.style.setProperty("min-width", `${String(value).length * 1.14}ch`);
}

/** Returns the way to float a move's points up from the score. */
function pointsRiser(): (points: number) => void {
  const gain = byId("gain");
  const keyframes = { opacity: [1, 1, 0], translate: ["0 0.2em", "0 -0.8em"] };
  // They stand still while the tiles move, or each of the canvas's frames would restyle them too.
  const timing = { delay: 240, fill: "backwards", duration: 500, easing: "ease-out" } as const;
  // Kept, since asking an element for its animations makes the browser lay out the page.
  const rise = new Animation(new KeyframeEffect(gain, keyframes, timing));
  return (points) => {
    gain.dataset.points = `+${points}`;
    rise.currentTime = 0;
    rise.play();
  };
}

/** Mirrors the game in HTML: the state, the board's table and the scores. */
export function showPageState({ session, appearance }: Page): void {
  defineTileColours(session.game, appearance);
  for (const tile of document.querySelectorAll<HTMLElement>(".example b")) dressAsTile(tile, Number(tile.textContent));

  const raisePoints = pointsRiser();
  const area = byId("play");
  const today = document.getElementById("today");
  session.subscribe(({ view, news }) => {
    if (root.dataset.state !== view.state) root.dataset.state = view.state;
    if (area.dataset.hint !== view.hint) area.dataset.hint = view.hint;
    byId("paused").toggleAttribute("hidden", !view.pausedByHost);
    const hasBegun = view.moves > 0 || view.practice || view.challenged || view.dailyTry !== "";
    if (hasBegun && today?.contains(document.activeElement)) focusBoard();
    today?.toggleAttribute("inert", hasBegun);
    showTiles(byId("board"), view.tiles);
    showFigure("score", view.score);
    showFigure("best", view.best);
    byId("best").parentElement?.classList.toggle("crowned", view.holdsNewBest);
    if (news.points > 0 && !view.autoplaying && !appearance.reducedMotion) raisePoints(news.points);
  });
}
