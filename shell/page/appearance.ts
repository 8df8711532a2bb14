import { root } from "./dom.ts";
import { parameters } from "./parameters.ts";
import type { Settings } from "./stored/settings.ts";

/** Combines the settings, the page's parameters and the system's choices, and marks <html> for the stylesheet. */
export class Appearance {
  readonly #settings: Settings;
  readonly #systemDark = matchMedia("(prefers-color-scheme: dark)");
  readonly #systemReducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #forcedColours = matchMedia("(forced-colors: active)");

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#mark();
    this.subscribe(() => this.#mark());
  }

  get dark(): boolean {
    const chosen = this.#settings.get("theme");
    const theme = chosen === "system" ? parameters.theme : chosen;
    return theme ? theme === "dark" : this.#systemDark.matches;
  }

  get classic(): boolean {
    return this.#settings.get("colours") === "classic";
  }

  get reducedMotion(): boolean {
    return this.#settings.get("reducedMotion") ?? this.#systemReducedMotion.matches;
  }

  /** A canvas cannot follow the system's forced colours, so its HTML twin shows instead. */
  get allowsCanvas(): boolean {
    return !this.#forcedColours.matches;
  }

  subscribe(listener: () => void): void {
    this.#settings.subscribe(listener);
    for (const query of [this.#systemDark, this.#systemReducedMotion, this.#forcedColours]) {
      query.addEventListener("change", listener);
    }
  }

  #mark(): void {
    root.dataset.theme = this.dark ? "dark" : "light";
    root.classList.toggle("classic", this.classic);
    root.classList.toggle("reduced-motion", this.reducedMotion);
    root.classList.toggle("direction-buttons", this.#settings.get("directionButtons"));
    const background = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
  }
}
