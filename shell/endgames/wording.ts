import { formatPercent } from "../words/format.ts";
import { type Code, say } from "../words/say.ts";
import type { Direction } from "../words/vocabulary.ts";
import type { Attempt, Verdict } from "./module.ts";

export const formatExact = (chance: number): string => formatPercent(chance, Number.isInteger(chance) ? 0 : 2);

export function captionOf({ formation, target }: Attempt): string {
  return say("endgame.caption", { name: say(`formation.${formation}` as Code), tile: target });
}

export function describeVerdict({ best, shareKept }: Verdict): string {
  if (!best) return "";
  if (shareKept === 1) return say("endgame.best");
  return say("endgame.slip", { percent: formatExact(1 - shareKept), direction: say(`direction.${best as Direction}`) });
}

export function describeStanding({ standing, target }: Attempt): string {
  const codes: Record<string, Code> = {
    made: "endgame.made",
    left: "endgame.left",
    cluttered: "endgame.cluttered",
    over: "endgame.over",
  };
  const code = codes[standing];
  return code ? say(code, { tile: target }) : "";
}
