import { oneOf } from "../words/vocabulary.ts";

export type Feature = "expand" | "share" | "hint" | "undo" | "coach" | "daily" | "backup" | "workshop";

const query = new URLSearchParams(
  // Chat programs put invisible characters into long links.
  [...new URLSearchParams(location.search)].map((pair) => pair.map((text) => text.replace(/\p{Cf}/gu, ""))),
);
const hidden = query.getAll("hide").flatMap((names) => names.toLowerCase().split(/[\s,]+/));
if (PORTAL) hidden.push("expand", "share", "backup", "workshop");

const isOn = (name: string): boolean => !/^(0|false|no|off)$/i.test(query.get(name) ?? "0");

/** The page's parameters. The game module checks `seed`, `board` and `beat`, and Practice `puzzle`. */
export const parameters = {
  seed: query.get("seed"),
  board: query.get("board"),
  daily: isOn("daily"),
  puzzle: query.get("puzzle"),
  endgame: query.get("endgame"),
  formation: query.get("formation"),
  lang: query.get("lang"),
  beat: query.get("beat"),
  aided: isOn("aided"),
  origin: query.get("origin"),
  share: query.get("share"),
  allow: query.get("allow"),
  theme: oneOf(["light", "dark"] as const, query.get("theme")),
};

export function offers(feature: Feature): boolean {
  return !hidden.includes(feature);
}

export function removeHiddenFeatures(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-feature]")) {
    if (!(element.dataset.feature?.split(" ") as Feature[]).every(offers)) element.remove();
  }
}
