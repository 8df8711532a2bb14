// Fills the {{placeholders}} of the shell's HTML with words, icons and repeated fragments.
import { readFileSync } from "node:fs";
import { type CheerioAPI, load } from "cheerio/slim";
import { levelChoices, players } from "../../shell/words/vocabulary.ts";
import { english } from "./words.ts";

// Strokes on a 24 by 24 grid.
const icons: Record<string, string> = {
  arrow: "M4 12h15M13 5l7 7-7 7",
  bulb: "M9.5 21h5M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7",
  chart: "M4 4v16h16M8.5 15l3.5-5 3.5 2.5L20 6",
  corners: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  cross: "M6 6l12 12M18 6L6 18",
  eye: "M2.5 12c5-9 14-9 19 0-5 9-14 9-19 0zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  flag: "M5 21V4M5 4.5h13l-3 4.25 3 4.25H5",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  next: "M9 5l7 7-7 7",
  previous: "M15 5l-7 7 7 7",
  plus: "M12 5v14M5 12h14",
  question: "M12 2.5a9.5 9.5 0 1 0 .01 0zM9.3 9.5a2.7 2.7 0 1 1 4.2 2.2c-1 .7-1.5 1-1.5 2M12 17v.1",
  share: "M12 15V3.5M8 7l4-4 4 4M5 12v8h14v-8",
  sliders: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0zM9.5 14.5a2.5 2.5 0 1 0 .01 0z",
  target: "M12 3a9 9 0 1 0 .01 0zM12 8.5a3.5 3.5 0 1 0 .01 0z",
  undo: "M8.5 4L4 8.5 8.5 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H10",
};

function englishFor(code: string): string {
  const wording = english[code];
  if (typeof wording !== "string" || wording.includes("{")) throw new Error(`{{${code}}} is not a plain wording`);
  return wording;
}

const levelOptions = levelChoices.map((level) => `<option value="${level}">{{level.${level}}}</option>`).join("");
const barRow =
  '<li><span class="twin"></span> <span class="figure"></span> <span class="note"><b></b> <span></span></span></li>';
const fragments: Record<string, string> = {
  barRows: `<ul>${barRow.repeat(4)}</ul>`,
  fourValues: ["up", "right", "down", "left"]
    .map((way) => `<li data-direction="${way}">{{icon arrow}}<span class="unseen"></span> <span></span></li>`)
    .join(""),
  lesson:
    '<li hidden><b></b> <small></small><div><button data-action="review-jump"></button><button data-action="drills">{{lessons.drill}}</button></div></li>',
  closeButton: '<button data-action="close" aria-label="{{page.close}}">{{icon cross}}</button>',
  // Unmarked, since `showTiles` words them.
  emptyRows: `<tr>${`<td data-digits="0"><span>${englishFor("page.empty")}</span></td>`.repeat(4)}</tr>`.repeat(4),
  levelChoice: `<div class="level"><label class="setting"><b>{{level.title}}</b><select>${levelOptions}</select></label><small></small></div>`,
  playerOptions: players.map((player) => `<option value="${player}">{{player.${player}}}</option>`).join(""),
};
for (const [name, strokes] of Object.entries(icons)) {
  fragments[`icon ${name}`] = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${strokes}"/></svg>`;
}

function parse(html: string): CheerioAPI {
  return load(html, { xml: { xmlMode: false, encodeEntities: "utf8", lowerCaseAttributeNames: false } });
}

function asText(text: string): string {
  return parse("").root().text(text).html() ?? "";
}

/** A wording follows a comment with its code, for `translateMarkup` in shell/words/markup.ts. */
function fillText(text: string): string {
  // The names are at the odd places.
  const pieces = text.split(/{{(.+?)}}/).map((piece, index, all) => {
    if (index % 2 === 0) return asText(piece.replace(/\s*\n\s*/g, "\n"));
    const fragment = fragments[piece];
    if (fragment) return fill(fragment).html();
    // The second comment keeps the wording a text node of its own.
    return `<!--${piece}-->${asText(englishFor(piece))}${all[index + 1] ? "<!---->" : ""}`;
  });
  return pieces.join("");
}

function fill(html: string): CheerioAPI {
  const page = parse(html);
  for (const node of [page.root(), page("*")].flatMap((parents) => parents.contents().toArray())) {
    if (node.nodeType === 8) page(node).remove();
    if (node.nodeType === 3) page(node).replaceWith(fillText(node.data));
    for (const [name, value] of Object.entries("attribs" in node ? node.attribs : {})) {
      if (!value.includes("{{")) continue;
      const code = value.slice(2, -2);
      page(node).attr({ [name]: englishFor(code), [`data-say-${name}`]: code });
    }
  }
  // It can hold no comment.
  page("title").text(page("title").text());
  return page;
}

export function renderMarkup(...paths: string[]): CheerioAPI {
  return fill(paths.map((path) => readFileSync(path, "utf8")).join(""));
}
