// Words a code in the player's language. docs/languages.md says where the wordings come from.
import type { Language } from "../page/shared.ts";
import type table from "./en.json";
import { formatChance, formatNumber, formatPercent } from "./format.ts";
import { english, language } from "./language.ts";

type Table = typeof table;

/** SECTION.NAME in en.json. */
export type Code = { [Section in keyof Table]: `${Section}.${keyof Table[Section] & string}` }[keyof Table];

/** What C++ says: see core/rules/message.hpp. */
export interface Message {
  code: string;
  /** Each is a number, a text or another message. */
  arguments: Record<string, unknown>;
}

/** A number is filled in as bare digits, as a tile shows it. Pass any other through format.ts. */
export type Values = Record<string, number | string | Message>;

/** For saying later, or inside another. */
export function message(code: Code, values: Values = {}): Message {
  return { code, arguments: values };
}

/** Or a board code or a pasted text would be reordered with the words around it. */
function isolated({ direction }: Language, text: string): string {
  return direction === "rtl" ? `\u2068${text}\u2069` : text;
}

const figures: Record<string, (value: never) => string> = {
  "figure.whole": formatNumber,
  "figure.percent": (value: number) => formatPercent(value / 100),
  "figure.chance": formatChance,
};

export function sayIn(spoken: Language, { code, arguments: values }: Message): string {
  const figure = figures[code]?.(values.value as never);
  if (figure) return isolated(spoken, figure);
  const wording = spoken.wordings[code] ?? code;
  // Without the separators that `formatNumber` may have put in.
  const count = Number(String(values.count).replace(/\D/g, ""));
  const text = typeof wording === "string" ? wording : wording[new Intl.PluralRules(spoken.tag).select(count)];
  return (text ?? code).replace(/{(\w+)}/g, (unfilled, placeholder: string) => {
    const value = (values[placeholder] ?? unfilled) as Values[string];
    return typeof value === "object" ? sayIn(spoken, value) : isolated(spoken, String(value));
  });
}

export function say(what: Code | Message, values?: Values): string {
  return sayIn(language(), typeof what === "string" ? message(what, values) : what);
}

/** For a host's programmers, whose code may compare the text. */
export function sayInEnglish(what: Message): string {
  return sayIn(english, what);
}

/** Joins whole sentences, and skips what is not one. A full-width stop brings its own space. */
export function sentences(...texts: (string | Message | false | undefined)[]): string {
  return texts
    .map((text) => (typeof text === "object" ? say(text) : text))
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}
