import { root, setText } from "../page/dom.ts";
import type { Game } from "../page/session.ts";
import { words } from "../words/words.ts";

/** Colours an element as a tile, through the variables that `defineTileColours` sets. */
export function dressAsTile(element: HTMLElement, value: number): void {
  element.dataset.digits = String(value === 0 ? 0 : String(value).length);
  element.style.setProperty("--face", `var(--face-${value})`);
  element.style.setProperty("--number", `var(--number-${value})`);
}

/** Fills a table of sixteen cells, each holding a span. */
export function showTiles(table: HTMLElement, tiles: readonly number[]): void {
  table.querySelectorAll("td").forEach((cell, index) => {
    const value = tiles[index] ?? 0;
    const text = value === 0 ? words.empty : String(value);
    if (cell.textContent === text || !cell.firstElementChild) return;
    setText(cell.firstElementChild, text);
    dressAsTile(cell, value);
  });
}

/** Hands the C++ palette to the stylesheet, so that tiles in HTML match those on the canvas. */
export function defineTileColours(game: Game, dark: boolean): void {
  const css = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;
  for (let value = 2; value <= 131072; value *= 2) {
    const { face, number } = game.tileColours(value, dark);
    root.style.setProperty(`--face-${value}`, css(face));
    root.style.setProperty(`--number-${value}`, css(number));
  }
}
