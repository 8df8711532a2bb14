import { setText } from "../page/dom.ts";
import { keepTrying } from "../page/parts/load.ts";
import { unpack } from "../page/parts/unpack.ts";
import { say } from "../words/say.ts";
import type { Workshop } from "./workshop.ts";
import { showValue } from "./showing.ts";

/** Fetches a level's file when a rating first needs it. */
function fetchOnDemand({ analysis, engine }: Workshop): void {
  const asked = new Set<string>();
  const load = async (level: string): Promise<void> => {
    try {
      const bytes = await unpack(await engine.levelFile(level));
      analysis.run((coach) => coach.giveLevel(bytes));
    } catch (error) {
      analysis.run((coach) => coach.missLevel(level));
      throw error;
    }
  };
  analysis.subscribe(() => {
    const level = analysis.wantedLevel;
    if (!level || asked.has(level)) return;
    asked.add(level);
    keepTrying(() => load(level));
  });
}

/** Tells the coach the player's level, and shows the choice of it in every tool that has one. */
export function bindLevels(workshop: Workshop, usualLevel: () => Promise<string>): void {
  const { analysis, settings, pieces } = workshop;
  const followChoice = (): void => analysis.run((coach) => coach.chooseLevel(settings.get("level")));
  const followStatistics = (): void => {
    if (pieces.all.stats)
      keepTrying(() => usualLevel().then((name) => analysis.run((coach) => coach.setUsualLevel(name))));
    else analysis.run((coach) => coach.setUsualLevel("beginner"));
  };

  for (const select of document.querySelectorAll<HTMLSelectElement>(".level select")) {
    const about = select.closest(".level")?.querySelector("small");
    select.addEventListener("change", () => settings.change({ level: select.value }));
    analysis.subscribe(() => {
      const meaning = analysis.module.describeLevel();
      showValue(select, settings.get("level"));
      if (about && meaning) setText(about, say(meaning));
    });
  }
  fetchOnDemand(workshop);
  settings.subscribe(followChoice);
  pieces.subscribe(followStatistics);
  followChoice();
  followStatistics();
}
