// Each of the site's scripts has its own copy of the modules that it imports. What they must agree on is in this one
// global object. All else is handed to a part as it starts.

export type Wording = string | Partial<Record<Intl.LDMLPluralRule, string>>;

export interface Language {
  tag: string;
  direction: string;
  /** By code. */
  wordings: Record<string, Wording>;
}

interface Shared {
  /** The script of a part leaves its function here, for load.ts. */
  part?: (...inputs: unknown[]) => unknown;
  /** Each script adds the wordings that scripts/lib/parts.ts lists for it. */
  english: Language["wordings"];
  language?: Language;
  /** Until the first language is there. */
  waiting?: (() => void)[];
  listeners: (() => void)[];
  keptTexts: Map<Element, () => string>;
}

export const shared = ((globalThis as { twenty48?: Shared }).twenty48 ??= {
  english: {},
  listeners: [],
  keptTexts: new Map(),
} as Shared);
