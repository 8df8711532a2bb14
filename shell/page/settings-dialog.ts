import type { Appearance } from "./appearance.ts";
import { byId } from "./dom.ts";
import type { SettingName, Settings } from "./stored/settings.ts";

/** Each control in the dialog is named after its setting. */
export function bindSettingsDialog(settings: Settings, appearance: Appearance): void {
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
