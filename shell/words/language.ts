// The language in use.
import { type Language, shared } from "../page/shared.ts";

export const english: Language = { tag: "en", direction: "ltr", wordings: shared.english };

export function language(): Language {
  return shared.language ?? english;
}

export function onLanguageChange(listener: () => void): void {
  shared.listeners.push(listener);
}

/** For what cannot be taken back, such as speech. It waits only while the page's first language is on its way. */
export function whenWordsAreHere(use: () => void): void {
  if (shared.waiting) shared.waiting.push(use);
  else use();
}

export function setLanguage(next: Language): void {
  const { listeners, waiting = [] } = shared;
  const due = next.tag === language().tag ? waiting : [...listeners, ...waiting];
  shared.language = next;
  shared.waiting = undefined;
  for (const call of due) call();
}
