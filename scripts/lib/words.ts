// The English wordings.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language, Wording } from "../../shell/page/shared.ts";

export type Table = Record<string, Record<string, Wording>>;
export type Wordings = Language["wordings"];

export const wordsFolder = join(import.meta.dirname, "../../shell/words");

/** Only the command and the npm package say these, and they speak English. In the page, Intl writes figures. */
const untranslated = ["command", "engine", "figure"];

export function readTable(path: string): Table {
  try {
    // The decoder drops a byte order mark, and refuses another encoding.
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path))) as Table;
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

export function byCode(table: Table): Wordings {
  return Object.fromEntries(
    Object.entries(table).flatMap(([section, names]) =>
      Object.entries(names).map(([name, wording]) => [`${section}.${name}`, wording]),
    ),
  );
}

/** All that a player can meet. */
export const english: Wordings = byCode(
  Object.fromEntries(
    Object.entries(readTable(join(wordsFolder, "en.json"))).filter(([section]) => !untranslated.includes(section)),
  ),
);

/** The wordings with these codes, or in these sections. */
export function englishOf(names: string[]): Wordings {
  const isNamed = (code: string): boolean => names.some((name) => code === name || code.startsWith(`${name}.`));
  return Object.fromEntries(Object.entries(english).filter(([code]) => isNamed(code)));
}
