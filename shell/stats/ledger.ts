// The statistics as JSON text. core/stats/ledger.hpp has the rules by which two copies merge.
import type * as generated from "../../build/wasm/web/stats.cjs";
import { attempt } from "../page/dom.ts";
import type { Bound } from "../page/parts/embind.ts";
import { keepPiece } from "../page/stored/pieces.ts";
import { asObject, parseObject } from "../page/stored/storage.ts";

export type StatsModule = Bound<generated.MainModule>;
export type Ledger = generated.Ledger;
type Fields = Record<string, unknown>;

// An example of each list's entries. A field that is undefined here may be absent, or a number.
const tally = { points: 0, best: 0, gamesByTopTile: [0] };
const examples: { [List in keyof Ledger]: Ledger[List][number] } = {
  clearings: { at: 0 },
  totals: { since: 0, at: 0, unaided: tally, aided: tally, days: [{ first: 0, last: 0 }] },
  games: { at: 0, id: 0, aided: false, score: 0, topTile: 0, day: undefined },
  reviews: { at: 0, id: 0, aided: false, accuracy: 0 },
};
const lists = Object.keys(examples) as (keyof Ledger)[];

function isLike(value: unknown, example: unknown): boolean {
  if (example === undefined) return value === undefined || isLike(value, 0);
  if (typeof example === "boolean") return typeof value === "boolean";
  // The limit leaves room for sums, and is a date that Intl can write.
  if (typeof example === "number") return Number.isInteger(value) && Number(value) >= 0 && Number(value) < 1e14;
  if (Array.isArray(example)) return Array.isArray(value) && value.every((item) => isLike(item, example[0]));
  const fields = asObject(value);
  return !!fields && Object.entries(example as Fields).every(([name, field]) => isLike(fields[name], field));
}

/** The entries of these copies, without any that is damaged. */
function pool(copies: Fields[]): Ledger {
  const entriesOf = (list: keyof Ledger): unknown[] =>
    copies.flatMap((copy) => copy[list]).filter((entry) => isLike(entry, examples[list]));
  const pooled = lists.map((list) => [
    list,
    entriesOf(list).map((entry) => ({ ...examples[list], ...asObject(entry) })),
  ]);
  return Object.fromEntries(pooled) as Ledger;
}

/** What a later release added. Where copies differ the longer text stays, which suits a count or a list that grew. */
function unknownFields(copies: object[], known: object): Fields {
  const found = copies
    .flatMap((copy) => Object.entries(copy as Fields))
    .filter(([name]) => !Object.hasOwn(known, name))
    .flatMap((field) => attempt(() => JSON.stringify(field)) ?? [])
    .sort((first, second) => first.length - second.length || (first < second ? -1 : 1));
  return Object.fromEntries(found.map((field) => JSON.parse(field) as [string, unknown]));
}

/** Commutative and idempotent. Empty when neither text holds anything. */
export function mergeTexts(module: StatsModule, first: string, second: string): string {
  const copies = [first, second].map((text) => parseObject(text) ?? {});
  const pooled = pool(copies);
  const settled = module.settle(pooled);
  const merged: Fields = {};
  for (const list of lists.filter((name) => settled[name].length > 0)) {
    merged[list] = settled[list].map((entry: Fields) => {
      const sources = pooled[list].filter(({ id }: Fields) => id === entry.id);
      return { ...entry, ...unknownFields(sources, entry) };
    });
  }
  const text = JSON.stringify({ ...merged, ...unknownFields(copies, examples) });
  return text === "{}" ? "" : text;
}

export interface KeptLedger {
  /** Settled, and with all that other tabs and the host have told. */
  read(): Ledger;
  clear(): void;
  subscribe(listener: () => void): void;
}

export function keepLedger(module: StatsModule): KeptLedger {
  const piece = keepPiece("stats", (first, second) => mergeTexts(module, first, second));
  const read = (): Ledger => pool([parseObject(piece.text) ?? {}]);
  return {
    read,
    clear: () => piece.add(JSON.stringify(module.clear(read(), Date.now()))),
    subscribe: (listener) => piece.subscribe(listener),
  };
}
