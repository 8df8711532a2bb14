// node bench/page.ts [FOLDER SELECTOR]: the page's size, load time, frame cost and memory, in Chromium.
// Given another game's folder, and a selector that matches once it can be played, it loads that by turns with ours.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { listen, staticFiles } from "../package/server.ts";
import { chromiumOptions } from "../tools/chromium.ts";
import { readMetrics, watchMemory } from "../tools/page-memory.ts";

const playable = 'html[data-state="playing"]';
const arrows = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const browser = await chromium.launch(chromiumOptions());

function serve(folder: string): Promise<string> {
  return listen(createServer(staticFiles(folder)).unref(), { port: 0 });
}

function newPhonePage(): Promise<Page> {
  return browser.newPage({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, serviceWorkers: "block" });
}

function percentile(values: number[], share: number): number {
  return Number(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]?.toFixed(2));
}

function gzippedKilobytes(pattern: RegExp): number {
  const files = readdirSync("dist").filter((name) => pattern.test(name));
  return Math.round(files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0) / 1000);
}

type Load = Record<"playableAt" | "firstPaint" | "layoutShift", number>;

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
  }, selector);
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForSelector(selector, { state: "attached" });
  await page.waitForTimeout(500);
  const load = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords() as unknown as { value: number }[];
    const timeOf = (name: string): number => performance.getEntriesByName(name)[0]?.startTime ?? NaN;
    const layoutShift = shifts.reduce((sum, shift) => sum + shift.value, 0);
    return { playableAt: timeOf("playable"), firstPaint: timeOf("first-contentful-paint"), layoutShift };
  });
  await page.close();
  return load;
}

async function reportLoads(games: [name: string, address: string, selector: string][]): Promise<void> {
  const loads = games.map((): Load[] => []);
  for (let round = 0; round < 11; round++) {
    for (const [index, [, address, selector]] of games.entries()) loads[index]?.push(await coldLoad(address, selector));
  }
  const rows = loads.map((samples, index) => ({
    game: games[index]?.[0],
    "first paint, ms": percentile(
      samples.map((load) => load.firstPaint),
      0.5,
    ),
    "playable, ms": percentile(
      samples.map((load) => load.playableAt),
      0.5,
    ),
    "slowest, ms": percentile(
      samples.map((load) => load.playableAt),
      1,
    ),
    "worst layout shift": Math.max(...samples.map((load) => load.layoutShift)),
  }));
  console.log("Cold loads at 1.6 Mbit/s with 150 ms round trips, medians of 11");
  console.table(rows);
}

declare const frameCosts: number[];

async function reportFrames(address: string): Promise<void> {
  const page = await newPhonePage();
  await page.addInitScript(() => {
    Object.assign(window, { frameCosts: [] });
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (paint) =>
      request((now) => {
        const start = performance.now();
        paint(now);
        frameCosts.push(performance.now() - start);
      });
  });
  await page.goto(`${address}?seed=1`);
  await page.waitForSelector('html[data-engine="ready"]');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const takeCosts = (): Promise<number[]> => page.evaluate(() => frameCosts.splice(0));
  await takeCosts();

  const before = await readMetrics(cdp);
  for (let move = 0; move < 80; move++) {
    await page.keyboard.press(arrows[move % 4] ?? "");
    await page.waitForTimeout(260);
  }
  const after = await readMetrics(cdp);
  await page.waitForTimeout(500);
  const costs = await takeCosts();
  await page.waitForTimeout(5000);
  console.table({
    "frames in 80 moves": costs.length,
    "painting a frame, median ms": percentile(costs, 0.5),
    "painting a frame, p99 ms": percentile(costs, 0.99),
    "all main-thread CPU, ms a frame": Number(
      ((1000 * (after("TaskDuration") - before("TaskDuration"))) / costs.length).toFixed(2),
    ),
    "frames in 5 s at rest": (await takeCosts()).length,
  });
  await page.close();
}

/** Runs in the page: makes this many moves that change the board, with a frame after every ten. */
async function playMoves([moves, keys]: readonly [number, string[]]): Promise<void> {
  for (let made = 0, press = 0; made < moves; press++) {
    document.querySelector<HTMLElement>("#result[open] #result-again")?.click();
    dispatchEvent(new KeyboardEvent("keydown", { key: keys[press % 4] }));
    const moved = document.querySelector("#status")?.textContent.startsWith("Moved");
    if (moved && ++made % 10 === 0) await new Promise(requestAnimationFrame);
  }
}

async function reportMemory(address: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 320, height: 568 }, serviceWorkers: "block" });
  const measure = await watchMemory(page);
  await page.goto(address);
  await page.waitForSelector('html[data-engine="ready"]');
  const rows = [];
  for (let moves = 5000; moves <= 20_000; moves += 5000) {
    await page.evaluate(playMoves, [5000, arrows] as const);
    rows.push({ moves, ...(await measure()) });
  }
  console.table(rows);
}

console.table({
  "before the first move, KB gzipped": gzippedKilobytes(/^(index\.html|icon\.svg|style\.|shell\.|game\.)/),
  "engine, KB gzipped": gzippedKilobytes(/^engine\./),
  "coach, KB gzipped": gzippedKilobytes(/^coach\./),
});
const ours = await serve("dist");
const [peerFolder, peerSelector = "body"] = process.argv.slice(2);
const peer: [string, string, string][] = peerFolder ? [["peer", await serve(peerFolder), peerSelector]] : [];
await reportLoads([["twenty48", ours, playable], ...peer]);
await reportFrames(ours);
await reportMemory(ours);
await browser.close();
