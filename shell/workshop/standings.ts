// The table of a ranking, with a chart in each row.
import { byId, setText } from "../page/dom.ts";
import { formatNumber, formatPercent } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import { formulas } from "../words/vocabulary.ts";
import type { PlayedGame, WorkshopModule } from "./protocol.ts";

type Standings = ReturnType<WorkshopModule["standings"]>;

export const contestants = ["own", ...formulas] as const;

export function nameOf(name: (typeof contestants)[number] = "own"): string {
  return name === "own" ? say("workshop.own") : say(`player.${name}`);
}

/** Of the user's function against its neighbours. */
export function describeLead(standings: Standings): string {
  const place = standings.findIndex(({ player }) => player === 0);
  const between = (upper: number): string => {
    const [first, second] = [standings[upper], standings[upper + 1]];
    if (!first || !second) return "";
    const names = { first: nameOf(contestants[first.player]), second: nameOf(contestants[second.player]) };
    return say(first.leadIsReal ? "workshop.realLead" : "workshop.maybeLuck", names);
  };
  return sentences(between(place - 1), between(place));
}

export function showStandings(standings: Standings, games: PlayedGame[][]): void {
  const table = byId("rank-table", HTMLTableElement);
  const highest = Math.max(1, ...games.flat().map(({ score }) => score));
  const across = (score: number): string => ((100 * score) / highest).toFixed(1);
  const whole = (score: number): string => formatNumber(Math.round(score));
  standings.forEach(({ player, median, reached }, place) => {
    const rows = table.tBodies[place] ?? table.appendChild(table.tBodies[0]?.cloneNode(true) as HTMLElement);
    const texts = [
      nameOf(contestants[player]),
      whole(median.value),
      median.low < median.high ? `${whole(median.low)}–${whole(median.high)}` : "",
      formatPercent(reached.value),
      `${formatPercent(reached.low)}–${formatPercent(reached.high)}`,
    ];
    rows.querySelectorAll("th, b, small").forEach((part, index) => setText(part, texts[index] ?? ""));
    rows.classList.toggle("own", player === 0);
    const strokes = [
      games.map((bySeed) => `M${across(bySeed[player]?.score ?? 0)} 2v6`).join(""),
      `M${across(median.low)} 5H${across(median.high)}M${across(median.value)} 0v10`,
    ];
    rows.querySelectorAll("path").forEach((path, index) => path.setAttribute("d", strokes[index] ?? ""));
  });
  setText(byId("rank-verdict"), describeLead(standings));
}
