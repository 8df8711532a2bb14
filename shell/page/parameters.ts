import { oneOf } from "../words/vocabulary.ts";

export type Feature = "expand" | "share" | "hint" | "undo" | "coach";

const query = new URLSearchParams(location.search);
const hidden = (query.get("hide") ?? "").split(",").map((name) => name.trim());

/** The page's parameters. The game module checks `seed` and `board`. */
export const parameters = {
  seed: query.get("seed"),
  board: query.get("board"),
  daily: query.has("daily"),
  origin: query.get("origin"),
  theme: oneOf(["light", "dark"] as const, query.get("theme")),
};

export function offers(feature: Feature): boolean {
  return !hidden.includes(feature);
}

export function removeHiddenFeatures(within: ParentNode): void {
  for (const element of within.querySelectorAll<HTMLElement>("[data-feature]")) {
    if (!offers(element.dataset.feature as Feature)) element.remove();
  }
}

/** This page's address with nothing but the given query or fragment. */
export function linkTo(suffix: string): string {
  return location.href.replace(/[?#].*/s, "") + suffix;
}
