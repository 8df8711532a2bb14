import { formatList } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";

/** Every exercise is a new board, which would otherwise take sixteen steps to read. */
export function describeBoard(tiles: readonly number[]): string {
  const cells = tiles.map((tile) => tile || say("page.empty"));
  const rowOf = (row: number): string => formatList(cells.slice(4 * row, 4 * row + 4));
  return sentences(...[0, 1, 2, 3].map((row) => say("practice.row", { row: row + 1, tiles: rowOf(row) })));
}
