import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  if (!found) throw new Error(`None of ${names.join(", ")} is on PATH; run scripts/setup --checks`);
  return found;
}

/** The system's Chromium, or the one that $CHROMIUM names, kept off the network and with software WebGL. */
export function chromiumOptions(...moreArguments: string[]): LaunchOptions {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-quic", "--disable-sync", "--enable-unsafe-swiftshader", ...moreArguments],
  };
}
