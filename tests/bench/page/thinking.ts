import { readFileSync } from "node:fs";
import { decode, encode } from "../../../examples/records.ts";
import { engineReady, newPhonePage, percentile } from "./browser.ts";

/** Runs in the page: the times between frames, until this element is there. */
async function frameGapsUntil(selector: string): Promise<number[]> {
  const gaps = [];
  for (let last = await new Promise(requestAnimationFrame); !document.querySelector(selector);) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

function summarise(gaps: number[]): Record<string, number> {
  return { frames: gaps.length, dropped: gaps.filter((gap) => gap > 25).length, "longest, ms": percentile(gaps, 1) };
}

/** Whether the engine's loading and its deepest searches disturb the page. */
export async function reportSmoothness(address: string): Promise<void> {
  const loading: number[] = [];
  const searching: number[] = [];
  for (let round = 0; round < 5; round++) {
    const page = await newPhonePage();
    await page.addInitScript(() => localStorage.setItem("twenty48:settings", '{"effort":"deep","sound":false}'));
    // Held back until the board's own first frames are over.
    await page.route("**/engine.*.js", (route) => setTimeout(() => void route.continue(), 1500));
    await page.goto(`${address}?board=edcb789a65432100`, { waitUntil: "domcontentloaded" });
    await page.waitForTimeout(1000);
    loading.push(...(await page.evaluate(frameGapsUntil, engineReady)));
    for (let move = 0; move < 10; move++) {
      await page.keyboard.press("h");
      searching.push(...(await page.evaluate(frameGapsUntil, '#play:not([data-hint=""])')));
      const hint = (await page.getAttribute("#play", "data-hint")) ?? "";
      await page.keyboard.press(`Arrow${hint.replace(/^./, (first) => first.toUpperCase())}`);
      await page.waitForTimeout(400);
      if (await page.isVisible("dialog[open]")) break;
    }
    await page.close();
  }
  console.table({ "engine loading": summarise(loading), "deep search": summarise(searching) });
}

/** From the paste of a record to its finished review. */
export async function reportReviews(address: string): Promise<void> {
  const longest = decode(readFileSync("tests/fixtures/records/longest.txt", "utf8").trim());
  const page = await newPhonePage();
  const rows = [];
  for (const moves of [1000, 5000]) {
    const seconds = [];
    for (let round = 0; round < 3; round++) {
      // Afresh, since the page keeps its last reviews.
      await page.goto(address);
      await page.waitForSelector(engineReady);
      const start = performance.now();
      await page.evaluate(
        (record) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", record);
          document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        },
        encode({ ...longest, actions: longest.actions.slice(0, moves) }),
      );
      await page.waitForFunction(() => document.querySelector("#review[open] #review-progress[hidden]"), null, {
        timeout: 0,
      });
      seconds.push((performance.now() - start) / 1000);
    }
    rows.push({ moves, "review, median of 3, s": percentile(seconds, 0.5) });
  }
  console.table(rows);
  await page.close();
}
