import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { onLanguageChange } from "../words/language.ts";
import { say } from "../words/say.ts";

const look = [
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-gutters": { border: "none", color: "var(--muted)", background: "var(--page)" },
    ".cm-activeLine": { background: "rgb(128 128 170 / 0.12)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: [tags.number, tags.string], color: "var(--literal)" },
      { tag: tags.comment, color: "var(--muted)" },
    ]),
  ),
];

/** By the editor's own parser, which does not find every kind. Then it is 0. */
export function lineOfSyntaxError(code: string): number {
  const cursor = javascriptLanguage.parser.parse(code).cursor();
  while (cursor.next()) if (cursor.type.isError) return code.slice(0, cursor.from).split("\n").length;
  return 0;
}

/** CodeMirror, with a text and an undo history for each name. Tab leaves it, as it does any field. */
export class Editor {
  readonly #view: EditorView;
  readonly #states = new Map<string, EditorState>();
  readonly #changed: (text: string) => void;
  #name = "";

  constructor(place: HTMLElement, changed: (text: string) => void) {
    // In a shadow root it styles itself without a <style>, which a content security policy would refuse.
    const root = place.attachShadow({ mode: "open", delegatesFocus: true });
    this.#view = new EditorView({ parent: root, root });
    this.#changed = changed;
    const label = (): void => this.#view.contentDOM.setAttribute("aria-label", say("workshop.editor"));
    label();
    onLanguageChange(label);
    // The page would take these for a move, a scroll, or a board to open.
    for (const type of ["keydown", "paste", "drop"]) place.addEventListener(type, (event) => event.stopPropagation());
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  show(name: string, text: string): void {
    this.#states.set(this.#name, this.#view.state);
    if (name !== this.#name) this.#view.setState(this.#states.get(name) ?? this.#stateFor(text));
    this.#name = name;
    if (text !== this.text)
      this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  pointAt(line: number): void {
    const { doc } = this.#view.state;
    if (Number.isInteger(line) && line >= 1 && line <= doc.lines)
      this.#view.dispatch({ selection: { anchor: doc.line(line).to }, scrollIntoView: true });
  }

  #stateFor(doc: string): EditorState {
    const tell = EditorView.updateListener.of(({ docChanged }) => docChanged && this.#changed(this.text));
    const editing = [history(), keymap.of([...defaultKeymap, ...historyKeymap]), indentOnInput(), bracketMatching()];
    const showing = [look, lineNumbers(), highlightActiveLine(), EditorView.lineWrapping];
    return EditorState.create({ doc, extensions: [javascriptLanguage, editing, showing, tell] });
  }
}
