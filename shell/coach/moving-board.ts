import { lightCells } from "../output/lights.ts";
import { showTiles } from "../output/tile-cells.ts";
import { byId } from "../page/dom.ts";
import type { ShownBoard } from "./module.ts";
import type { Studio } from "./studio.ts";

/** Returns the way to show a board, with the slide that led to it, in #NAME-picture over the table #NAME-board. */
export function movingBoard({ analysis, easel, appearance }: Studio, name: string): (shown?: ShownBoard) => void {
  let current: ShownBoard | undefined;
  let since = 0;
  let frame = 0;
  const repaint = easel.attach(byId(`${name}-picture`), (pane) => {
    cancelAnimationFrame(frame);
    const elapsed = appearance.reducedMotion ? Infinity : performance.now() - since;
    if (current && analysis.module.paintShownBoard(pane, current, elapsed)) frame = requestAnimationFrame(repaint);
  });

  return (shown) => {
    if (shown) showTiles(byId(`${name}-board`), shown.tiles);
    if (JSON.stringify(shown) === JSON.stringify(current)) return;
    current = shown;
    lightCells(byId(`${name}-picture`), shown?.lights ?? 0);
    since = performance.now();
    if (shown) repaint();
  };
}
