// The language in use. Each of the site's scripts has its own copy of this module, so the state is global.

export type Wording = string | Partial<Record<Intl.LDMLPluralRule, string>>;

export interface Language {
  tag: string;
  direction: string;
  /** By code. */
  wordings: Record<string, Wording>;
}

interface Shared {
  current?: Language;
  /** Until the first language is there. */
  waiting?: (() => void)[];
  listeners: (() => void)[];
}

const scope = globalThis as { twenty48English?: Language["wordings"]; twenty48Language?: Shared };
const shared = (scope.twenty48Language ??= { listeners: [] });

/** Each script adds the wordings that it uses: see `withEnglish` in scripts/lib/words.ts. */
export const english: Language = { tag: "en", direction: "ltr", wordings: (scope.twenty48English ??= {}) };

export function language(): Language {
  return shared.current ?? english;
}

export function onLanguageChange(listener: () => void): void {
  shared.listeners.push(listener);
}

/** For what cannot be taken back, such as speech. It waits only while the page's first language is on its way. */
export function whenWordsAreHere(use: () => void): void {
  if (shared.waiting) shared.waiting.push(use);
  else use();
}

export function expectLanguage(): void {
  shared.waiting = [];
}

export function setLanguage(next: Language): void {
  const { listeners, waiting = [] } = shared;
  const due = next.tag === language().tag ? waiting : [...listeners, ...waiting];
  shared.current = next;
  shared.waiting = undefined;
  for (const call of due) call();
}
