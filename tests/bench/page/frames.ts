import { readMetrics } from "../../browser/page-memory.ts";
import { findPainter, preparePainter } from "../../browser/painter.ts";
import { arrows, engineReady, newPhonePage, percentile } from "./browser.ts";

// This game ends a little before its last key, so the result's dialog is part of the work.
const presses = 80;

/** Its times are on a clock that the page and its workers share. */
interface Frame {
  began: number;
  ended: number;
}

declare const paintedFrames: Frame[];
declare const keyTimes: number[];

/** Runs wherever the painter may: notes each key in play, and each animation frame in which something is drawn. */
function watchFrames(): void {
  Object.assign(self, { paintedFrames: [], keyTimes: [] });
  const time = (): number => performance.timeOrigin + performance.now();
  addEventListener("keydown", ({ timeStamp }) => {
    if (document.documentElement.dataset.state === "playing") keyTimes.push(performance.timeOrigin + timeStamp);
  });

  let draws = 0;
  const context = WebGL2RenderingContext.prototype;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its own `this`.
  const draw = context.drawElements;
  context.drawElements = function (...details) {
    draws++;
    draw.apply(this, details);
  };

  const request = requestAnimationFrame.bind(self);
  self.requestAnimationFrame = (paint) =>
    request((now) => {
      const [began, drawsBefore] = [time(), draws];
      paint(now);
      if (draws > drawsBefore) paintedFrames.push({ began, ended: time() });
    });
}

async function measureFrames(address: string): Promise<Record<string, number | string>> {
  const page = await newPhonePage();
  await preparePainter(page, watchFrames);
  await page.goto(`${address}?seed=1`);
  await page.waitForSelector(engineReady);
  const painter = await findPainter(page);
  await page.waitForTimeout(500);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const takeFrames = (): Promise<Frame[]> => painter.evaluate(() => paintedFrames.splice(0));
  await takeFrames();

  const before = await readMetrics(cdp);
  for (let press = 0; press < presses; press++) {
    await page.keyboard.press(arrows[press % 4] ?? "");
    await page.waitForTimeout(260);
  }
  await page.waitForTimeout(500);
  const after = await readMetrics(cdp);
  const frames = await takeFrames();
  await page.waitForTimeout(5000);
  const framesAtRest = await takeFrames();
  const keys = await page.evaluate(() => keyTimes);
  await page.close();

  const moves = keys.length;
  const costs = frames.map((frame) => frame.ended - frame.began);
  const delays = keys.map((key) => (frames.find((frame) => frame.began >= key)?.ended ?? Infinity) - key);
  const spent = (metric: string, among: number): number =>
    Number(((after(metric) - before(metric)) / among).toFixed(2));
  return {
    "painted in": painter === page ? "the page" : "a worker",
    moves,
    frames: frames.length,
    "painting a frame, median ms": percentile(costs, 0.5),
    "painting a frame, p99 ms": percentile(costs, 0.99),
    "all main-thread CPU, ms a frame": spent("TaskDuration", frames.length / 1000),
    "all main-thread CPU, ms a move": spent("TaskDuration", moves / 1000),
    "CPU of all the page's threads, ms a frame": spent("ProcessTime", frames.length / 1000),
    "layouts a move": spent("LayoutCount", moves),
    "style recalculations a move": spent("RecalcStyleCount", moves),
    "from a key to its first frame painted, median ms": percentile(delays, 0.5),
    "from a key to its first frame painted, p90 ms": percentile(delays, 0.9),
    "frames in 5 s at rest": framesAtRest.length,
  };
}

/** One column for each build. */
export async function reportFrames(builds: Record<string, string>): Promise<void> {
  const rows: Record<string, Record<string, number | string>> = {};
  for (const [build, address] of Object.entries(builds)) {
    for (const [name, figure] of Object.entries(await measureFrames(address))) (rows[name] ??= {})[build] = figure;
  }
  console.table(rows);
}
