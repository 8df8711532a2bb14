// Connects a loaded game module to every input and output.
import { carrySearches } from "../engine/advisor.ts";
import { EngineClient } from "../engine/client.ts";
import { connectHost } from "../host/connect.ts";
import { bindButtons } from "../input/buttons.ts";
import { bindKeys } from "../input/keys.ts";
import type * as remote from "../input/remote.ts";
import { bindSwipes } from "../input/swipes.ts";
import { registerServiceWorker } from "../offline/register.ts";
import { announceUpdates } from "../output/announcements.ts";
import type * as canvas from "../output/board-canvas.ts";
import { Feedback } from "../output/feedback.ts";
import { showNotice, showProblem } from "../output/notice.ts";
import { showPageState } from "../output/page-state.ts";
import { showResults } from "../output/result.ts";
import { offerLesson } from "../practice/offer.ts";
import { onLanguageChange } from "../words/language.ts";
import { message, sayInEnglish } from "../words/say.ts";
import { bindDoors } from "./doors.ts";
import { askBeforeLeaving } from "./leaving.ts";
import type { EarlyPage, Page } from "./page.ts";
import { offers, parameters } from "./parameters.ts";
import { keepTrying, loadPart } from "./parts/load.ts";
import { type Game, Session } from "./session.ts";
import { keepBestScore } from "./stored/best-score.ts";
import { Pieces } from "./stored/pieces.ts";

function bindPauses({ session, dialogs }: Page): void {
  const followDialogs = (): void => session.order({ kind: "pauseForDialog", on: dialogs.anyOpen });
  dialogs.subscribe(followDialogs);
  followDialogs();
  // YouTube pauses a hidden game itself.
  if (PORTAL !== "playables") {
    const followTab = (): void => session.order({ kind: "pauseForTab", on: document.hidden });
    document.addEventListener("visibilitychange", followTab);
    followTab();
    addEventListener("pagehide", () => session.order({ kind: "leavePage" }));
  }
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

export function startApp(early: EarlyPage, game: Game): void {
  const { settings, store, host } = early;
  const session = new Session(game);
  const page = { ...early, session, engine: new EngineClient(session, settings), pieces: new Pieces(store) };

  showPageState(page);
  showResults(page);
  askBeforeLeaving(page);
  announceUpdates(session);
  const feedback = new Feedback(session, settings);
  showNotice(session, feedback);
  keepBestScore(session, store);
  session.subscribe(({ news }) => {
    for (const [key, note] of Object.entries(news.notes)) page.pieces.note("stats", key, JSON.stringify(note));
  });
  carrySearches(page);

  bindKeys(session);
  bindSwipes(session);
  bindButtons(session);

  const problems = [...session.open({ ...parameters, hidesDaily: !offers("daily") }), ...host.problems];
  bindPauses(page);
  connectHost(page, feedback);
  const wasDiscarded = (document as { wasDiscarded?: boolean }).wasDiscarded === true;
  if (problems.length > 0 || wasDiscarded)
    showProblem(wasDiscarded ? [message("problem.discarded"), ...problems] : problems);
  for (const problem of problems) host.report("error", { message: sayInEnglish(problem) });
  // An update without news, from which every listener shows its words again.
  onLanguageChange(() => session.order({ kind: "look" }));
  // The table is the board until the canvas comes, and stays so if it never does.
  keepTrying(() => loadPart<typeof canvas.start>("canvas", page));
  keepTrying(() => loadPart<typeof remote.start>("remote", page));
  startEngine(page.engine);
  if (offers("coach")) offerLesson(page);
  bindDoors(page);
}
