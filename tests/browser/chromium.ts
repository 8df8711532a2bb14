import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The first of these that is on PATH. scripts/lib/browsers.sh looks for the same names. */
export function lookUpProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function findProgram(...names: string[]): string {
  const found = lookUpProgram(...names);
  if (!found) throw new Error(`None of ${names.join(", ")} is on PATH; run scripts/setup --checks`);
  return found;
}

const wholeBrowsers = ["chromium", "chromium-browser", "google-chrome"];

function optionsFor(names: string[], moreArguments: string[]): LaunchOptions {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram(...names),
    args: ["--disable-quic", "--disable-sync", "--enable-unsafe-swiftshader", ...moreArguments],
  };
}

/** The system's Chromium, or the one that $CHROMIUM names, with software WebGL. The headless shell needs half the CPU. */
export function chromiumOptions(...moreArguments: string[]): LaunchOptions {
  return optionsFor(["chromium-headless-shell", ...wholeBrowsers], moreArguments);
}

/** For what the headless shell lacks, such as the back-forward cache and installing a page. */
export function wholeChromiumOptions(...moreArguments: string[]): LaunchOptions {
  return optionsFor(wholeBrowsers, moreArguments);
}
