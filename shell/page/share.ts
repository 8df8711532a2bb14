// The addresses that a player shares.
import { linkTo } from "./parameters.ts";

export const replayFragment = "#replay=";

export function replayLink(record: string): string {
  return linkTo(replayFragment + record);
}

/** core/stats/challenge.hpp reads it. */
export function challengeLink({ seed, score, aided }: { seed: number; score: number; aided: boolean }): string {
  return linkTo(`?seed=${seed}&beat=${score}${aided ? "&aided=1" : ""}`);
}
