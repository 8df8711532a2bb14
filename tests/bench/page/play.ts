import { watchMemory } from "../../browser/page-memory.ts";
import { arrows, browser, engineReady } from "./browser.ts";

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
