// Keeps the page's HTML in the player's language.
import { setText } from "../page/dom.ts";
import { shared } from "../page/shared.ts";
import { english } from "./language.ts";
import { type Code, say } from "./say.ts";

const marker = "data-say-";

function translate(node: Node | null, code: string): void {
  if (!node?.nodeValue || !/^\w+\.\w+$/.test(code)) return;
  // Markup is built in English, which spares the scripts a second copy.
  english.wordings[code] ??= node.nodeValue;
  node.nodeValue = say(code as Code);
}

/** Rewords what scripts/lib/markup.ts has marked with its code, and what `keepText` keeps. */
export function translateMarkup(): void {
  const walker = document.createTreeWalker(document);
  for (let node; (node = walker.nextNode());) {
    if (node instanceof Comment) translate(node.nextSibling, node.data);
    if (!(node instanceof Element)) continue;
    for (const { name, value } of node.attributes) {
      if (name.startsWith(marker)) translate(node.getAttributeNode(name.slice(marker.length)), value);
    }
  }
  shared.keptTexts.forEach((text, element) => setText(element, text()));
}

/** Sets the text of a lasting element, now and at each change of language, until the next call for that element. */
export function keepText(element: Element, text: () => string): void {
  shared.keptTexts.set(element, text);
  setText(element, text());
}
