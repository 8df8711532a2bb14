// The user's function and the three examples. Each keeps its own changes, so that choosing one loses nothing.
import corner from "embed:corner";
import edge from "embed:edge";
import greedy from "embed:greedy";
import { byId, onAction, setText } from "../page/dom.ts";
import type { Store } from "../page/stored/store.ts";
import { onLanguageChange } from "../words/language.ts";
import { say, sentences } from "../words/say.ts";
import { formulas, oneOf } from "../words/vocabulary.ts";
import { Editor } from "./editor.ts";

const originals = { own: greedy, greedy, edge, corner };
const names = ["own", ...formulas] as const;

export function bindDrafts(store: Store): Editor {
  const stored = (name: string): string | undefined =>
    store.keysFrom(`workshop:${name}`).length > 0 ? store.read(`workshop:${name}`) : undefined;
  const unstored = new Map<string, string>();
  let chosen = oneOf(names, store.read("workshop")) ?? "own";
  const textOf = (): string => unstored.get(chosen) ?? stored(chosen) ?? originals[chosen];

  const describe = (): void => {
    const about =
      chosen === "own" ? say("workshop.about") : sentences(say(`formula.${chosen}`), say(`workshop.${chosen}Why`));
    setText(byId("workshop-about"), about);
    byId("workshop-reset").hidden = chosen === "own" || editor.text === originals[chosen];
    byId("workshop-unkept").hidden = unstored.size === 0;
  };
  const editor = new Editor(byId("workshop-editor"), (text) => {
    if (store.write(`workshop:${chosen}`, text)) unstored.delete(chosen);
    else unstored.set(chosen, text);
    describe();
  });
  const show = (): void => {
    editor.show(chosen, textOf());
    describe();
  };

  for (const choice of byId("workshop-drafts").querySelectorAll("input")) {
    choice.checked = choice.value === chosen;
    choice.addEventListener("change", () => {
      chosen = oneOf(names, choice.value) ?? "own";
      store.write("workshop", chosen);
      show();
    });
  }
  onAction("workshop-reset", () => {
    byId("workshop-watch").focus({ preventScroll: true });
    editor.show(chosen, originals[chosen]);
  });
  store.watch("workshop:", () => stored(chosen) !== undefined && show());
  onLanguageChange(describe);
  show();
  return editor;
}
