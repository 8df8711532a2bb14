import { translateMarkup } from "../../words/markup.ts";
import { removeHiddenFeatures } from "../parameters.ts";

/** Adds a part's markup and style to the page. Both are fixed at build time, and hold nothing from a user. */
export function mount(markup: string, style: string): void {
  // Unlike a <style>, this needs no place in the content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.body.insertAdjacentHTML("beforeend", markup);
  removeHiddenFeatures();
  translateMarkup();
}
