// The addresses that a player shares.
import type { Host } from "../host/host.ts";

export const replayFragment = "#replay=";

/** The address to share, with this query or fragment added. */
export function linkTo({ shareAddress }: Host, suffix: string): string {
  const link = new URL(shareAddress);
  const added = new URL(suffix, link.href.replace(/[?#].*/s, ""));
  link.search = [link.search, added.search].flatMap((part) => part.slice(1) || []).join("&");
  link.hash = added.hash || link.hash;
  return link.href;
}

/** core/stats/challenge.hpp reads it. */
export function challengeLink(host: Host, game: { seed: number; score: number; aided: boolean }): string {
  return linkTo(host, `?seed=${game.seed}&beat=${game.score}${game.aided ? "&aided=1" : ""}`);
}
