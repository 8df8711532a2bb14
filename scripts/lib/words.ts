// The English wordings, and which of them each of the site's scripts carries.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language, Wording } from "../../shell/words/language.ts";

export type Table = Record<string, Record<string, Wording>>;
export type Wordings = Language["wordings"];

export const wordsFolder = join(import.meta.dirname, "../../shell/words");

/** Only the command and the npm package say these, and they speak English. */
const untranslated = ["command", "engine"];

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

/** Those that a text names: in full, or by the start of a template such as `grade.${grade}`. */
export function codesIn(text: string, codes: string[]): string[] {
  const starts = [...text.matchAll(/[`{](\w+\.\w*)\${/g)].map(([, start = ""]) => start);
  const named = new Set(text.match(/(?<=["'`{])\w+\.\w+(?=["'`}])/g));
  return codes.filter((code) => named.has(code) || starts.some((start) => code.startsWith(start)));
}

/** Heads a script with the English that it and its WebAssembly can say, so that no file waits for another's words. */
export function withEnglish(script: string, wasm: Buffer = Buffer.alloc(0)): string {
  const named = codesIn(script, Object.keys(english));
  const used = Object.entries(english).filter(([code]) => named.includes(code) || wasm.includes(code));
  if (used.length === 0) return script;
  const wordings = asScript(Object.fromEntries(used));
  return `"use strict";Object.assign(self.twenty48English??={},${wordings});${script}`;
}

/** In ASCII, since a host's server may name another encoding. */
export function asScript(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escape);
}
