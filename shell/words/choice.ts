// Chooses the page's language, and fetches it. No move waits for that: until the words come, the page shows none.
import type { Host } from "../host/host.ts";
import { root } from "../page/dom.ts";
import { parameters } from "../page/parameters.ts";
import { addToHead } from "../page/parts/load.ts";
import { decodeBase64 } from "../page/parts/unpack.ts";
import type { Settings } from "../page/stored/settings.ts";
import { browserLanguages } from "./browser-languages.ts";
import { english, expectLanguage, language, type Language, onLanguageChange, setLanguage } from "./language.ts";
import { translateMarkup } from "./markup.ts";
import { matchLanguage } from "./match.ts";
import { say } from "./say.ts";

export interface Offer {
  tag: string;
  /** In the language itself. */
  name: string;
  direction: string;
  /** English has none. */
  file?: string;
}

/** What a language's file holds. */
export interface Translation extends Language {
  /** Rubik with the language's letters, in base64. */
  font: string;
}

/** In milliseconds: how long the page waits for a host's answer, and how long it stays wordless. */
const hostPatience = 1500;
const patience = 4000;

/** Live regions that tell of a moment which has passed, so a new language empties them. */
const lastSaid = "#status, #share-report, #solve-report, #editor-report";

const translations = ((self as { twenty48Translations?: Record<string, Translation> }).twenty48Translations ??= {});

async function fetchLanguage({ tag, file }: Offer): Promise<Language | undefined> {
  if (!file) return english;
  if (translations[tag]) return translations[tag];
  await addToHead(Object.assign(document.createElement("script"), { src: file })).catch(() => undefined);
  return translations[tag];
}

function markRoot({ tag, direction }: Offer | Language): void {
  Object.assign(root, { lang: tag, dir: direction });
}

export class LanguageChoice {
  readonly offers = JSON.parse(root.dataset.languages ?? "[]") as Offer[];
  readonly #settings: Settings;
  #parameterLeads = true;
  #hostWish: string | undefined;
  #awaitsHost = false;
  #wanted: Offer | undefined;
  #loaded = Promise.resolve(true);
  #font: FontFace | undefined;

  /** Make it in <head>, so that no English is painted first. */
  constructor(settings: Settings, host: Host) {
    this.#settings = settings;
    root.classList.add("wordless");
    expectLanguage();
    setTimeout(() => this.#show(language()), patience);
    onLanguageChange(() => this.#reword());
    // The words may come before the rest of the markup.
    document.addEventListener("DOMContentLoaded", () => language() !== english && translateMarkup());
    settings.subscribe(() => this.#follow());
    addEventListener("online", () => this.#follow());

    if (host.language) {
      const hear = (wish?: string): void => {
        this.#hostWish ??= wish;
        this.#awaitsHost = false;
        this.#follow();
      };
      this.#awaitsHost = true;
      host.language.then(hear, () => hear());
      setTimeout(() => hear(), hostPatience);
    }
    this.#follow();
  }

  /** What the address or the player asks for. Without either, the choice is automatic. */
  get asked(): Offer | undefined {
    return matchLanguage(this.offers, [this.#parameterLeads && parameters.lang, this.#settings.fields.language]);
  }

  /** Outranks the address for the rest of the visit, or the control would be dead. False if it failed to load. */
  pick(tag: string): Promise<boolean> {
    this.#parameterLeads = false;
    this.#settings.change({ language: tag });
    return this.#loaded;
  }

  #follow(): void {
    if (this.#awaitsHost && !this.asked) return;
    const wishes = [parameters.lang, this.#hostWish, ...browserLanguages(), "en"];
    const wanted = this.asked ?? matchLanguage(this.offers, wishes);
    if (!wanted || wanted === this.#wanted) return;
    this.#wanted = wanted;
    // Ahead of the words, so that the board does not change sides when they come.
    if (root.classList.contains("wordless")) markRoot(wanted);
    this.#loaded = fetchLanguage(wanted).then((found) => {
      if (wanted !== this.#wanted) return true;
      // So that the next occasion tries again.
      if (!found) this.#wanted = undefined;
      this.#show(found ?? language());
      return found !== undefined;
    });
  }

  #show(next: Language): void {
    markRoot(next);
    setLanguage(next);
    root.classList.remove("wordless");
  }

  #reword(): void {
    const font = translations[language().tag]?.font;
    if (this.#font) document.fonts.delete(this.#font);
    // Of a family's faces, the one added last is tried first.
    if (font) document.fonts.add((this.#font = new FontFace("Rubik", decodeBase64(font), { weight: "700" })));
    document.title = say("page.title");
    translateMarkup();
    for (const region of document.querySelectorAll(lastSaid)) region.replaceChildren();
  }
}
