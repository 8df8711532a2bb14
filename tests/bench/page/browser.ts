import { createServer } from "node:http";
import { chromium, type Page } from "@playwright/test";
import { listen, staticFiles } from "../../../shell/package/server.ts";
import { chromiumOptions } from "../../browser/chromium.ts";

export const browser = await chromium.launch(chromiumOptions());
export const engineReady = 'html[data-engine="ready"]';
export const arrows = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

export function serve(folder: string): Promise<string> {
  return listen(createServer(staticFiles(folder)).unref(), { port: 0 });
}

export function newPhonePage(): Promise<Page> {
  return browser.newPage({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, serviceWorkers: "block" });
}

export function percentile(values: number[], share: number): number {
  return Number(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]?.toFixed(2));
}
