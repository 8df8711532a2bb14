import type { Appearance } from "../page/appearance.ts";
import type { Game } from "../page/session.ts";
import { say } from "../words/say.ts";

/** Colours an element as a tile, through the rules that `defineTileColours` makes. */
export function dressAsTile(element: HTMLElement, value: number): void {
  element.dataset.digits = String(value === 0 ? 0 : String(value).length);
  element.dataset.tile = String(value);
}

/** Fills a table of sixteen cells, each holding a span. */
export function showTiles(table: HTMLElement, tiles: readonly number[]): void {
  const empty = say("page.empty");
  table.querySelectorAll("td").forEach((cell, index) => {
    const value = tiles[index] ?? 0;
    const text = value === 0 ? empty : String(value);
    // Changed in place, which costs less layout than a new node.
    const node = cell.firstElementChild?.firstChild;
    if (!node || node.nodeValue === text) return;
    node.nodeValue = text;
    dressAsTile(cell, value);
  });
}

/** Hands the C++ palette to the page's styles, so that tiles in HTML match those on the canvas. */
export function defineTileColours(game: Pick<Game, "tileColours">, appearance: Appearance): void {
  // Unlike a <style>, this needs no place in the content security policy.
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const define = (): void => {
    let rules = "";
    for (let value = 2; value <= 131072; value *= 2) {
      const colours = Object.entries(game.tileColours(value, appearance.dark, appearance.classic));
      const variables = colours.map(([name, colour]) => `--${name}:#${colour.toString(16).padStart(6, "0")}`);
      rules += `[data-tile="${value}"]{${variables.join(";")}}`;
    }
    sheet.replaceSync(rules);
  };
  define();
  appearance.subscribe(define);
}
