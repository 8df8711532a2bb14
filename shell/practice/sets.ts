// The dialog that lists the lesson, the drills and the scenarios, with how far each has come.
import { byId, focusOn, setText } from "../page/dom.ts";
import { say } from "../words/say.ts";
import type { PracticeModule, SetView } from "./module.ts";

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: Node[]): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** A theme's levels share a row. */
function placeFor({ kind, name }: SetView): Element {
  const list = byId(`practice-${kind}`);
  if (kind !== "drills") return list;
  let row = list.querySelector<HTMLElement>(`[data-theme-code="${name?.code}"]`);
  if (!row) {
    row = list.appendChild(create("div", create("span"), create("div")));
    row.dataset.themeCode = name?.code;
  }
  if (row.firstElementChild && name) setText(row.firstElementChild, say(name));
  return row.lastElementChild ?? row;
}

function showSet(set: SetView, index: number): void {
  const { level, done, count } = set;
  const place = placeFor(set);
  const name = set.name ? say(set.name) : "";
  const button =
    place.querySelector<HTMLElement>(`[data-set="${index}"]`) ??
    place.appendChild(create("button", create("b"), create("small")));
  const title = level > 0 ? say("drill.title", { theme: name, level }) : name;
  const [label, tally] = button.children;
  Object.assign(button.dataset, { action: "practice-set", set: String(index) });
  button.setAttribute("aria-label", say("practice.set", { title, done, total: count }));
  button.classList.toggle("primary", set.suggested);
  button.style.setProperty("--done", String(done / count));
  if (label) setText(label, level > 0 ? String(level) : name);
  if (tally) setText(tally, `${done}/${count}`);
}

export function showSets(module: PracticeModule): void {
  for (let index = 0, set; (set = module.setAt(index)); index++) showSet(set, index);
}

export function focusSuggestedSet(): void {
  const suggested = byId("practice").querySelector<HTMLElement>(".primary");
  if (suggested) focusOn(suggested);
}
