import type { Appearance } from "./appearance.ts";
import { byId } from "./dom.ts";
import type { SettingName, Settings } from "./stored/settings.ts";
import type { LanguageChoice } from "../words/choice.ts";
import { onLanguageChange } from "../words/language.ts";
import { keepText } from "../words/markup.ts";
import { say } from "../words/say.ts";

function bindLanguage(settings: Settings, choice: LanguageChoice): void {
  const select = byId("language", HTMLSelectElement);
  const show = (): void => void (select.value = choice.asked?.tag ?? "auto");
  for (const { tag, name } of choice.offers) select.add(Object.assign(new Option(name, tag), { lang: tag }));
  const report = Object.assign(document.createElement("p"), { className: "aside", role: "status" });
  select.parentElement?.after(report);
  const tell = (loaded: boolean): void => keepText(report, () => (loaded ? "" : say("settings.languageFailed")));
  onLanguageChange(() => tell(true));
  select.addEventListener("change", () => void choice.pick(select.value).then(tell));
  settings.subscribe(show);
  show();
}

/** Each other control in the dialog is named after its setting. */
export function bindSettingsDialog(settings: Settings, appearance: Appearance, choice: LanguageChoice): void {
  bindLanguage(settings, choice);
  // iOS has none.
  if (!("vibrate" in navigator)) byId("settings").querySelector("label:has([name=vibration])")?.remove();
  const controls = byId("settings").querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]");
  const show = (): void => {
    for (const control of controls) {
      const name = control.name as SettingName;
      const value = name === "reducedMotion" ? appearance.reducedMotion : settings.get(name);
      if (control instanceof HTMLInputElement) control.checked = value === true;
      else control.value = String(value);
      control.disabled = name === "effort" && settings.get("player") === "quick";
    }
  };
  for (const control of controls) {
    control.addEventListener("change", () => {
      settings.change({ [control.name]: control instanceof HTMLInputElement ? control.checked : control.value });
    });
  }
  appearance.subscribe(show);
  show();
}
