import { setText } from "../page/dom.ts";
import { keepTrying } from "../page/parts/load.ts";
import { unpack } from "../page/parts/unpack.ts";
import { say } from "../words/say.ts";
import type { Studio } from "./studio.ts";
import { showValue } from "./showing.ts";

/** Returns the way to fetch a level's file, once. */
function levelFetcher({ analysis, engine }: Studio): (level: string) => void {
  const asked = new Set(["", "expert"]);
  const load = async (level: string): Promise<void> => {
    try {
      const bytes = await unpack(await engine.levelFile(level));
      analysis.run((coach) => coach.giveLevel(bytes));
    } catch (error) {
      analysis.run((coach) => coach.missLevel(level));
      throw error;
    }
  };
  return (level) => {
    if (asked.has(level)) return;
    asked.add(level);
    keepTrying(() => load(level));
  };
}

function bindChoices({ analysis, settings }: Studio): void {
  const follow = (): void => analysis.run((coach) => coach.chooseLevel(settings.get("level")));
  for (const select of document.querySelectorAll<HTMLSelectElement>(".level select")) {
    const about = select.closest(".level")?.querySelector("small");
    select.addEventListener("change", () => settings.change({ level: select.value }));
    analysis.subscribe(() => {
      const meaning = analysis.module.describeLevel();
      showValue(select, settings.get("level"));
      if (about && meaning) setText(about, say(meaning));
    });
  }
  settings.subscribe(follow);
  follow();
}

/** Tells the coach the player's level, fetches its file, and shows the choice of it in each tool that has one. */
export function bindLevels(studio: Studio, usualLevel: () => Promise<string>): void {
  const { analysis, pieces, dialogs } = studio;
  const fetchLevel = levelFetcher(studio);
  let knowsPlayer = false;
  const fetchWhatIsDue = (): void => {
    fetchLevel(analysis.wantedLevel);
    // Ahead of need, or guided play would let its first move through unchecked.
    if (knowsPlayer && dialogs.isOpen("coach")) fetchLevel(analysis.module.levelInUse());
  };
  const followStatistics = async (): Promise<void> => {
    const level = pieces.all.stats ? await usualLevel() : "beginner";
    knowsPlayer = true;
    analysis.run((coach) => coach.setUsualLevel(level));
  };

  bindChoices(studio);
  analysis.subscribe(fetchWhatIsDue);
  dialogs.subscribe(fetchWhatIsDue);
  pieces.subscribe(() => keepTrying(followStatistics));
  keepTrying(followStatistics);
}
