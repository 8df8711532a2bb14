// Chooses the page's language, and fetches it. No move waits for that: until the words come, the page shows none.
import type { Host } from "../host/host.ts";
import { root } from "../page/dom.ts";
import { parameters } from "../page/parameters.ts";
import { loadPart, site, tryLater } from "../page/parts/load.ts";
import { decodeBase64 } from "../page/parts/unpack.ts";
import { type Language, shared } from "../page/shared.ts";
import type { Site } from "../page/site.ts";
import type { Settings } from "../page/stored/settings.ts";
import { english, language, onLanguageChange, setLanguage } from "./language.ts";
import { translateMarkup } from "./markup.ts";
import { matchLanguage } from "./match.ts";
import { say } from "./say.ts";

type Offer = Site["languages"][number];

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

function fetchLanguage({ tag }: Offer): Promise<Language | undefined> {
  return tag === "en" ? Promise.resolve(english) : loadPart<() => Translation>(`words-${tag}`).catch(() => undefined);
}

/** From bytes, so that it needs neither CORS nor a place in the content security policy. */
function addFont(base64: string): FontFace {
  const font = new FontFace("Rubik", decodeBase64(base64), { weight: "700" });
  document.fonts.add(font);
  return font;
}

function markRoot({ tag, direction }: Offer | Language): void {
  Object.assign(root, { lang: tag, dir: direction });
}

export class LanguageChoice {
  readonly offers = site.languages;
  readonly #settings: Settings;
  #parameterLeads = true;
  #hostWish: string | undefined;
  #awaitsHost = false;
  #failures = 0;
  #wanted: Offer | undefined;
  #loaded = Promise.resolve(true);
  #font: FontFace | undefined;

  /** Make it in <head>, so that no English is painted first. */
  constructor(settings: Settings, host: Host) {
    this.#settings = settings;
    root.classList.add("wordless");
    shared.waiting = [];
    Object.assign(shared.english, site.english);
    addFont(site.font);
    setTimeout(() => this.#show(language()), patience);
    onLanguageChange(() => this.#reword());
    // The words may come before the rest of the markup.
    document.addEventListener("DOMContentLoaded", () => language() !== english && translateMarkup());
    settings.subscribe(() => this.#follow());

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
    // YouTube forbids asking the browser.
    const wishes = [parameters.lang, this.#hostWish, ...(PORTAL === "playables" ? [] : navigator.languages), "en"];
    const wanted = this.asked ?? matchLanguage(this.offers, wishes);
    if (!wanted || wanted === this.#wanted) return;
    this.#wanted = wanted;
    // Ahead of the words, so that the board does not change sides when they come.
    if (root.classList.contains("wordless")) markRoot(wanted);
    this.#loaded = fetchLanguage(wanted).then((found) => {
      if (wanted !== this.#wanted) return true;
      if (!found) {
        this.#wanted = undefined;
        tryLater(this.#failures++, () => this.#follow());
      }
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
    const { font } = language() as Partial<Translation>;
    if (this.#font) document.fonts.delete(this.#font);
    // Of a family's faces, the one added last is tried first.
    if (font) this.#font = addFont(font);
    document.title = say("page.title");
    translateMarkup();
    for (const region of document.querySelectorAll(lastSaid)) region.replaceChildren();
  }
}
