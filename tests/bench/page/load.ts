import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { engineReady, newPhonePage, percentile } from "./browser.ts";

function gzippedKilobytes(pattern: RegExp): number {
  const files = readdirSync("dist").filter((name) => pattern.test(name));
  return Math.round(files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0) / 1000);
}

export function reportSizes(): void {
  console.table({
    "before the first move, KB gzipped": gzippedKilobytes(/^(index\.html|icon\.svg|style\.|shell\.|game\.)/),
    "canvas, KB gzipped": gzippedKilobytes(/^canvas\./),
    "engine and early weights, KB gzipped": gzippedKilobytes(/^(engine|weights-early)\./),
    "later weights, KB gzipped": gzippedKilobytes(/^weights-later\./),
    "last weights, KB gzipped": gzippedKilobytes(/^weights-last\./),
    "coach, KB gzipped": gzippedKilobytes(/^coach\./),
    "practice, KB gzipped": gzippedKilobytes(/^practice\./),
    "More, KB gzipped": gzippedKilobytes(/^more\./),
  });
}

type Load = Record<"playableAt" | "wordsAt" | "firstPaint" | "layoutShift", number>;

async function coldLoad(address: string, selector: string): Promise<Load> {
  const page = await newPhonePage();
  const cdp = await page.context().newCDPSession(page);
  const bytesPerSecond = 1.6e6 / 8;
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await page.addInitScript((wanted) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(wanted)) return;
      observer.disconnect();
      // In a task of its own, as a key press would be.
      setTimeout(() => performance.mark("playable"));
    }).observe(document, { subtree: true, childList: true, attributes: true });
    new MutationObserver((changes) => {
      if (changes.some(({ oldValue }) => oldValue?.includes("wordless"))) performance.mark("words");
    }).observe(document, { subtree: true, attributeFilter: ["class"], attributeOldValue: true });
  }, selector);
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForSelector(selector, { state: "attached" });
  await page.waitForSelector("html:not(.wordless)");
  await page.waitForTimeout(500);
  const load = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords() as unknown as { value: number }[];
    const timeOf = (name: string): number => performance.getEntriesByName(name)[0]?.startTime ?? NaN;
    const layoutShift = shifts.reduce((sum, shift) => sum + shift.value, 0);
    const wordsAt = performance.getEntriesByName("words").at(-1)?.startTime ?? NaN;
    return { playableAt: timeOf("playable"), wordsAt, firstPaint: timeOf("first-contentful-paint"), layoutShift };
  });
  await page.close();
  return load;
}

/** Until the board in play can get its true hint. */
export async function reportFirstHint(address: string): Promise<void> {
  const times = [];
  for (let round = 0; round < 5; round++) times.push((await coldLoad(address, engineReady)).playableAt);
  console.table({ "engine ready, cold at 1.6 Mbit/s, median of 5, ms": percentile(times, 0.5) });
}

export async function reportLoads(games: [name: string, address: string, selector: string][]): Promise<void> {
  const loads = games.map((): Load[] => []);
  for (let round = 0; round < 11; round++) {
    for (const [index, [, address, selector]] of games.entries()) loads[index]?.push(await coldLoad(address, selector));
  }
  const figure = (samples: Load[] = [], name: keyof Load, share = 0.5): number =>
    percentile(
      samples.map((load) => load[name]),
      share,
    );
  const rows = loads.map((samples, index) => ({
    game: games[index]?.[0],
    "first paint, ms": figure(samples, "firstPaint"),
    "playable, ms": figure(samples, "playableAt"),
    "times the last row's": Number((figure(samples, "playableAt") / figure(loads.at(-1), "playableAt")).toFixed(2)),
    "slowest, ms": figure(samples, "playableAt", 1),
    "worst layout shift": Math.max(...samples.map((load) => load.layoutShift)),
  }));
  console.log("Cold loads at 1.6 Mbit/s with 150 ms round trips, medians of 11");
  console.table(rows);
}

/** Each language is loaded by turns with English, so that both meet the same machine. */
export async function reportLanguages(address: string): Promise<void> {
  const tags = ["en", ...readdirSync("dist").flatMap((name) => /^words-([\w-]+)\./.exec(name)?.[1] ?? [])];
  const loads = tags.map((): Load[] => []);
  for (let round = 0; round < 5; round++) {
    for (const [index, tag] of tags.entries()) {
      loads[index]?.push(await coldLoad(`${address}?lang=${tag}`, 'html[data-state="playing"]'));
    }
  }
  const figure = (index: number, name: keyof Load, share = 0.5): number =>
    percentile(loads[index]?.map((load) => load[name]) ?? [], share);
  console.log("Cold loads in each language at 1.6 Mbit/s with 150 ms round trips, medians of 5");
  console.table(
    tags.map((tag, index) => ({
      language: tag,
      "KB gzipped": gzippedKilobytes(new RegExp(`^words-${tag}\\.`)),
      "playable, ms": figure(index, "playableAt"),
      "times English": Number((figure(index, "playableAt") / figure(0, "playableAt")).toFixed(2)),
      "words shown, ms": figure(index, "wordsAt"),
      "worst layout shift": figure(index, "layoutShift", 1),
    })),
  );
}
