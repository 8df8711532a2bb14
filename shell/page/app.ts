// Connects a loaded game module to every input and output.
import type { Appearance } from "./appearance.ts";
import { keepBestScore } from "./stored/best-score.ts";
import { bindCoachDoor } from "../coach/door.ts";
import type { Dialogs } from "./dialogs.ts";
import { carrySearches } from "../engine/advisor.ts";
import { EngineClient } from "../engine/client.ts";
import { connectHost } from "../host/connect.ts";
import type { Host } from "../host/host.ts";
import { bindButtons } from "../input/buttons.ts";
import { bindKeys } from "../input/keys.ts";
import { bindSwipes } from "../input/swipes.ts";
import { askBeforeLeaving, bindNewGame, startFirstGame } from "./new-game.ts";
import { registerServiceWorker } from "../offline/register.ts";
import { announceUpdates } from "../output/announcements.ts";
import { Feedback } from "../output/feedback.ts";
import { showNotice, showProblem } from "../output/notice.ts";
import { showPageState } from "../output/page-state.ts";
import { showResults } from "../output/result.ts";
import { bindPracticeDoor } from "../practice/door.ts";
import { loadPart } from "./parts/load.ts";
import { type Game, Session } from "./session.ts";
import type { Settings } from "./stored/settings.ts";
import { bindMoreDoor } from "../more/door.ts";
import { trackGames } from "../stats/tracker.ts";
import { onLanguageChange } from "../words/language.ts";
import { sayInEnglish } from "../words/say.ts";

/** What works before the game module has loaded. */
export interface Page {
  settings: Settings;
  appearance: Appearance;
  dialogs: Dialogs;
  host: Host;
}

function bindPauses(session: Session, dialogs: Dialogs): void {
  const followDialogs = (): void => session.run((game) => game.setDialogOpen(dialogs.anyOpen));
  dialogs.subscribe(followDialogs);
  followDialogs();
  // YouTube pauses a hidden game itself.
  if (PORTAL !== "playables") {
    const followTab = (): void => session.run((game) => game.setTabHidden(document.hidden));
    document.addEventListener("visibilitychange", followTab);
    followTab();
  }
}

/** The table is the board until the canvas comes, and stays so if it never does. */
function startCanvas(session: Session, appearance: Appearance): void {
  loadPart("canvas")
    .then((show) => show(session, appearance))
    .catch(() => addEventListener("online", () => startCanvas(session, appearance), { once: true }));
}

function startEngine(engine: EngineClient): void {
  let settled = false;
  const follow = (): void => {
    if (settled || engine.state === "loading") return;
    settled = true;
    // Not sooner, so that filling the offline cache competes with nothing.
    if (!PORTAL) registerServiceWorker(engine.isNeeded);
  };
  engine.subscribe(follow);
  engine.start();
  follow();
}

export function startApp(page: Page, game: Game): void {
  const { settings, appearance, dialogs, host } = page;
  const session = new Session(game);
  const engine = new EngineClient(session, settings);

  showPageState(session, appearance);
  showResults(session, dialogs);
  announceUpdates(session);
  keepBestScore(session);
  const tracker = trackGames(session);
  const feedback = new Feedback(session, settings);
  showNotice(session, feedback);
  carrySearches(session, engine, settings);

  bindKeys(session);
  bindSwipes(session);
  bindButtons(session);
  askBeforeLeaving(session);
  const startGame = bindNewGame(session, dialogs);

  const problems = [...startFirstGame(session), ...host.problems];
  bindPauses(session, dialogs);
  connectHost(host, session, settings, feedback, dialogs);
  if (problems.length > 0) showProblem(...problems);
  for (const problem of problems) host.report("error", { message: sayInEnglish(problem) });
  // An update without news, from which every listener shows its words again.
  onLanguageChange(() => session.run((current) => current.current()));
  startCanvas(session, appearance);
  startEngine(engine);
  bindPracticeDoor({ session, dialogs }, settings);
  bindMoreDoor({ session, dialogs, startGame, tracker });
  bindCoachDoor({ session, engine, dialogs, appearance, startGame });
}
