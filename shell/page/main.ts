// Runs in <head>, so that the theme, the font and the hidden features are settled before the first paint.
import { createHost } from "../host/create.ts";
import { guardInput } from "../input/guards.ts";
import { showProblem } from "../output/notice.ts";
import { showFigure } from "../output/page-state.ts";
import { LanguageChoice } from "../words/choice.ts";
import { message, sayInEnglish } from "../words/say.ts";
import { startApp } from "./app.ts";
import { Appearance } from "./appearance.ts";
import { Dialogs } from "./dialogs.ts";
import { byId, isFramed, onAction, root } from "./dom.ts";
import { bindLicencesDoor } from "./doors.ts";
import { bindExpand } from "./expand.ts";
import type { EarlyPage } from "./page.ts";
import { removeHiddenFeatures } from "./parameters.ts";
import type * as game from "./parts/game.ts";
import { absenceIn, loadPart, site } from "./parts/load.ts";
import { bindSettingsDialog } from "./settings-dialog.ts";
import { storedBest } from "./stored/best-score.ts";
import { Settings } from "./stored/settings.ts";
import { Store } from "./stored/store.ts";

function loadGame(page: EarlyPage): void {
  root.dataset.state = "loading";
  byId("failure").hidden = true;
  const fail = (error: unknown): void => {
    // There is no game to lose yet.
    if (absenceIn(error) === "outdated") byId("retry").onclick = () => location.reload();
    root.dataset.state = "error";
    byId("failure").hidden = false;
    page.host.report("error", { message: sayInEnglish(message("page.loadFailed")) });
  };
  void loadPart<typeof game.start>("game", site.gameWasm).then((module) => startApp(page, module), fail);
}

const host = createHost();
const store = new Store(host.storage, () => showProblem([message("problem.storageFull")], { lingers: true }));
const settings = new Settings(store);
const page: EarlyPage = { host, store, settings, appearance: new Appearance(settings), dialogs: new Dialogs() };
const languageChoice = new LanguageChoice(settings, host);
root.classList.toggle("framed", isFramed);

document.addEventListener("DOMContentLoaded", () => {
  removeHiddenFeatures();
  showFigure("best", storedBest(store));
  bindSettingsDialog(settings, page.appearance, languageChoice);
  if (!PORTAL) bindExpand();
  bindLicencesDoor(page.dialogs);
  guardInput(page.dialogs);
  onAction("retry", () => loadGame(page));
  loadGame(page);
});
