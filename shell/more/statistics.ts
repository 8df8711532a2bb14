import { speakThrough } from "../output/announcements.ts";
import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { offers } from "../page/parameters.ts";
import { formatNumber, formatPercent } from "../words/format.ts";
import { onLanguageChange } from "../words/language.ts";
import { say } from "../words/say.ts";
import { showAccuracy } from "./chart.ts";
import type { Desk } from "./context.ts";
import { standingOn } from "./daily.ts";

const kinds = ["unaided", "aided"] as const;

/** A cell's `share`, from 0 to 1, is drawn as a bar behind it. */
function row(name: string, cells: { text: string; share?: number }[]): HTMLElement {
  const element = document.createElement("tr");
  element.append(Object.assign(document.createElement("th"), { scope: "row", textContent: name }));
  for (const { text, share = 0 } of cells) {
    Object.assign(element.insertCell(), { textContent: text }).style.setProperty("--share", `${100 * share}%`);
  }
  return element;
}

function tableRows(summary: ReturnType<Desk["module"]["summarise"]>): HTMLElement[] {
  const nothing = { text: "–" };
  const figures = (["games", "best", "mean"] as const).map((name) =>
    row(
      say(`stats.${name}`),
      kinds.map((kind) =>
        name === "games" || summary[kind].games > 0 ? { text: formatNumber(summary[kind][name]) } : nothing,
      ),
    ),
  );
  const tiles = summary.tiles.map((made) =>
    row(
      say("stats.made", { tile: made.tile }),
      kinds.map((kind) => {
        if (summary[kind].games === 0) return nothing;
        const share = made[kind] / summary[kind].games;
        return { text: say("stats.share", { games: formatNumber(made[kind]), share: formatPercent(share) }), share };
      }),
    ),
  );
  return [...figures, ...tiles];
}

/** The Statistics dialog, and the one that asks before they are cleared. */
export function bindStatistics(desk: Desk): void {
  const { module, ledger, pieces, dialogs } = desk;
  const report = byId("stats-report");
  const show = (): void => {
    const summary = module.summarise(ledger());
    byId("stats-rows").replaceChildren(...tableRows(summary));
    if (offers("daily")) {
      setText(byId("stats-streak"), formatNumber(standingOn(desk).streak));
      setText(byId("stats-longest"), formatNumber(summary.longestStreak));
    }
    if (offers("coach")) showAccuracy(summary.reviews);
    setAvailable(byId("stats-clear"), summary.tiles.length + summary.reviews.length > 0);
  };
  const refresh = (): void => {
    if (dialogs.isOpen("stats")) show();
  };
  pieces.subscribe(refresh);
  onLanguageChange(refresh);

  onAction("stats", () => {
    show();
    setText(report, "");
    dialogs.open("stats");
  });
  onAction("stats-ask", () => dialogs.open("forget"));
  onAction("stats-forget", () => {
    pieces.offer("stats", module.clearingOf(ledger(), Date.now()));
    dialogs.close("forget");
    speakThrough(report, say("stats.cleared"));
  });
}
