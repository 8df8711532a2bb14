// Reaches the board's painter, whether it runs in its worker or in the page.
import type { Frame, Page, Worker } from "@playwright/test";

/** Call before the page loads. Runs a script in the page, and in the painter's worker before the worker's own. */
export async function preparePainter<Input>(page: Page, script: (input: Input) => void, input?: Input): Promise<void> {
  const call = `(${String(script)})(${JSON.stringify(input)});`;
  await page.addInitScript(call);
  await page.addInitScript((opening) => {
    window.Blob = class extends Blob {
      constructor(parts: BlobPart[] = [], options?: BlobPropertyBag) {
        super(options?.type === "text/javascript" ? [opening, ...parts] : parts, options);
      }
    };
  }, `if (self.name === "painter") ${call}`);
}

export async function painterWorker(page: Page): Promise<Worker | undefined> {
  for (const worker of page.workers()) {
    // One that has just been ended cannot answer.
    if (await worker.evaluate(() => self.name === "painter").catch(() => false)) return worker;
  }
  return undefined;
}

/** Waits until the canvas shows, and returns the worker that paints it, or else the game's own window. */
export async function findPainter(page: Page, game: Page | Frame = page): Promise<Pick<Worker, "evaluate">> {
  await game.waitForSelector("#play.painted");
  return (await painterWorker(page)) ?? game;
}
