import { readMetrics, watchMemory } from "../../browser/page-memory.ts";
import { browser, engineReady, newPhonePage, percentile } from "./browser.ts";

const arrows = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

declare const frameCosts: number[];

export async function reportFrames(address: string): Promise<void> {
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
  await page.waitForSelector(`${engineReady} #play.painted`);
  await page.waitForTimeout(500);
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
  const spent = (metric: string, among: number): number =>
    Number(((after(metric) - before(metric)) / among).toFixed(2));
  console.table({
    "frames in 80 moves": costs.length,
    "painting a frame, median ms": percentile(costs, 0.5),
    "painting a frame, p99 ms": percentile(costs, 0.99),
    "all main-thread CPU, ms a frame": spent("TaskDuration", costs.length / 1000),
    "all main-thread CPU, ms a move": spent("TaskDuration", 80 / 1000),
    "layouts a move": spent("LayoutCount", 80),
    "style recalculations a move": spent("RecalcStyleCount", 80),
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

export async function reportMemory(address: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 320, height: 568 }, serviceWorkers: "block" });
  const measure = await watchMemory(page);
  await page.goto(address);
  await page.waitForSelector(engineReady);
  const rows = [];
  for (let moves = 5000; moves <= 20_000; moves += 5000) {
    await page.evaluate(playMoves, [5000, arrows] as const);
    rows.push({ moves, ...(await measure()) });
  }
  console.table(rows);
}
