import { currentHost } from "../host/host.ts";
import { oneOf } from "../words/vocabulary.ts";

export type Feature = "expand" | "share" | "hint" | "undo" | "coach" | "daily";

const query = new URLSearchParams(location.search);
const hidden = (query.get("hide") ?? "").split(",").map((name) => name.trim());
if (PORTAL) hidden.push("expand", "share");

/** The page's parameters. The game module checks `seed` and `board`. */
export const parameters = {
  seed: query.get("seed"),
  board: query.get("board"),
  daily: query.has("daily"),
  lang: query.get("lang"),
  beat: query.get("beat"),
  aided: query.has("aided"),
  origin: query.get("origin"),
  share: query.get("share"),
  allow: query.get("allow"),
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

/** The address to share, with this query or fragment added. */
export function linkTo(suffix: string): string {
  const link = new URL(currentHost().shareAddress);
  const added = new URL(suffix, link.href.replace(/[?#].*/s, ""));
  link.search = [link.search, added.search].flatMap((part) => part.slice(1) || []).join("&");
  link.hash = added.hash || link.hash;
  return link.href;
}
