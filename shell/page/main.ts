// Runs in <head>, so that the theme, the font and the hidden features are settled before the first paint.
import pageFont from "embed:page-font";
import { type Page, startApp } from "./app.ts";
import { Appearance } from "./appearance.ts";
import { storedBest } from "./stored/best-score.ts";
import { Dialogs } from "./dialogs.ts";
import { byId, isFramed, onAction, root } from "./dom.ts";
import { bindExpand } from "./expand.ts";
import { chooseHost } from "../host/host.ts";
import { createHost } from "../host/create.ts";
import { guardInput } from "../input/guards.ts";
import { bindLicences } from "../more/door.ts";
import { showFigure } from "../output/page-state.ts";
import { removeHiddenFeatures } from "./parameters.ts";
import { loadPart } from "./parts/load.ts";
import { bindSettingsDialog } from "./settings-dialog.ts";
import { Settings } from "./stored/settings.ts";
import { decodeBase64 } from "./parts/unpack.ts";
import { LanguageChoice } from "../words/choice.ts";
import { message, sayInEnglish } from "../words/say.ts";

async function loadGame(page: Page): Promise<void> {
  root.dataset.state = "loading";
  byId("failure").hidden = true;
  const game = await loadPart("game")
    .then((instantiate) => instantiate())
    .catch(() => undefined);
  if (game) {
    startApp(page, game);
  } else {
    root.dataset.state = "error";
    byId("failure").hidden = false;
    page.host.report("error", { message: sayInEnglish(message("page.loadFailed")) });
  }
}

const host = chooseHost(createHost());
const settings = new Settings();
const page: Page = { settings, appearance: new Appearance(settings), dialogs: new Dialogs(), host };
const languageChoice = new LanguageChoice(settings, host);
root.classList.toggle("framed", isFramed);
// From bytes, so that it needs neither CORS nor a place in the content security policy.
document.fonts.add(new FontFace("Rubik", decodeBase64(pageFont), { weight: "700" }));

document.addEventListener("DOMContentLoaded", () => {
  removeHiddenFeatures(document);
  showFigure("best", storedBest());
  bindSettingsDialog(settings, page.appearance, languageChoice);
  if (!PORTAL) bindExpand();
  bindLicences(page.dialogs);
  guardInput(page.dialogs);
  onAction("retry", () => void loadGame(page));
  void loadGame(page);
});
