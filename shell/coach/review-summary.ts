import { byId, setText } from "../page/dom.ts";
import { formatNumber, formatPercent } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import type { BarTable } from "./bar-table.ts";
import type { ReviewView } from "./module.ts";

/** The part of a review that is about the whole game: accuracy, counts and luck. */
export function showSummary({ summary, verdict, chartWords, rated }: ReviewView, bars: BarTable): void {
  const percent = formatPercent(Math.floor(summary.accuracy) / 100);
  setText(byId("review-accuracy"), rated > 1 ? say("review.accuracy", { percent }) : "");
  setText(byId("review-verdict"), sentences(...verdict));
  const { blunders, mistakes, inaccuracies, unluckySpawns } = summary;
  const counts = { blunder: blunders, mistake: mistakes, inaccuracy: inaccuracies, unlucky: unluckySpawns };
  const most = Math.max(1, ...Object.values(counts));
  bars.show(
    Object.entries(counts).map(([grade, count]) => {
      const name = say(`counted.${grade as keyof typeof counts}`);
      return { arrow: "", name, share: count / most, figure: formatNumber(count), grade };
    }),
  );
  setText(byId("review-chart-words"), sentences(...chartWords));
}
