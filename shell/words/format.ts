// Figures as the player's language writes them, always in the digits that the tiles use.
import { language } from "./language.ts";

function locale(): string {
  return `${language().tag}-u-nu-latn`;
}

/** For scores and counts. A tile's value is never grouped. */
export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale(), options);
}

/** `share` is from 0 to 1. */
export function formatPercent(share: number, decimals = 0): string {
  return share.toLocaleString(locale(), { style: "percent", minimumFractionDigits: decimals });
}

/** `figure` is from `describeChance` in C++, such as "87%", which has rounded it as the grades do. */
export function formatChance(figure: string): string {
  return figure && formatPercent(parseFloat(figure) / 100);
}

export function formatList(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(locale(), { style: "narrow" }).format(items.map(String));
}

export function formatDate(time: number | Date, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return new Intl.DateTimeFormat(locale(), options).format(time);
}
