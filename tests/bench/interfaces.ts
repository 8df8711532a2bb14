// node tests/bench/interfaces.ts [FEATURE...]: each feature through each interface, on an input and on one ten times as
// large. Run scripts/build first. The commands' times include their start, and the page's leave out its downloads.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { type Formation, load, type Score } from "twenty48";
import { encode, undo } from "../../examples/records.ts";
import { browser, engineReady, newPhonePage, serve } from "./page/browser.ts";
import { codeOf, play, player } from "./review-games.ts";

interface Job {
  /** The command's words. */
  words?: string[][];
  /** In place of those, for the native command, which runs no JavaScript. */
  nativeWords?: string[][];
  npm?: () => unknown;
  /** `prepare` fetches the parts, and is not timed. */
  page: { prepare: (page: Page) => Promise<unknown>; run: (page: Page) => Promise<unknown> };
}

const engine = await load();
const site = await serve("dist");
const folder = mkdtempSync(join(tmpdir(), "twenty48-"));
const game = play(7, player({ effort: "fast" }), 10_000);
const corner = "examples/scores/corner.js";

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const press = (page: Page, action: string): Promise<void> =>
  page.locator(`[data-action="${action}"]:visible`).first().click();
const until = (page: Page, selector: string): Promise<unknown> =>
  page.waitForFunction((wanted) => document.querySelector(wanted), selector, { timeout: 0 });

/** Also fetches the weights for this board. */
async function openSolve(page: Page, board = "1200000000000000"): Promise<void> {
  for (const action of ["coach", "solve"]) await press(page, action);
  await rateInPage(page, board);
}

async function rateInPage(page: Page, board: string): Promise<void> {
  await page.locator("#solve-text").fill(board);
  await page.locator("#solve-open").dispatchEvent("click");
  await until(page, '#solve-ratings:not(.blank, [aria-busy="true"])');
}

function openingFile(file: string, doneWhen: string): Job["page"] {
  return {
    prepare: (page) => openSolve(page, "e000000000000012"),
    run: async (page) => {
      await page.locator("#solve-file").setInputFiles(file);
      await until(page, doneWhen);
    },
  };
}

function verifying(bytes: number): Job {
  const [first = 0] = game.actions;
  const actions = [
    ...Array.from({ length: bytes * 2.4 }, (_, index) => (index % 2 ? undo : first)),
    ...game.actions.slice(0, 50),
  ];
  const file = saved(`verify-${bytes}.txt`, encode({ ...game, actions }));
  return {
    words: [["verify", file]],
    npm: () => engine.verify(readFileSync(file)),
    page: openingFile(file, "#review[open]"),
  };
}

function reviewing(moves: number): Job {
  const file = saved(`review-${moves}.txt`, encode({ ...game, actions: game.actions.slice(0, moves) }));
  return { words: [["review", file]], page: openingFile(file, "#review[open] #review-progress[hidden]") };
}

function rating(count: number): Job {
  const boards = game.positions
    .filter((_, index) => index % 900 === 899)
    .slice(-count)
    .map(codeOf);
  return {
    words: boards.map((board) => ["rate", board]),
    npm: () => boards.map((board) => engine.rate(board)),
    page: {
      prepare: (page) => openSolve(page, "e000000000000012"),
      run: async (page) => {
        for (const board of boards) await rateInPage(page, board);
      },
    },
  };
}

/** A board of the last puzzle, when only the early weights are there. So this one fetches the others, from this machine. */
function firstLateHint(): Job {
  const board = "edc8ba9543211002";
  return { words: [["rate", board]], page: { prepare: openSolve, run: (page) => rateInPage(page, board) } };
}

function solving(board: string, formation: Formation): Job {
  return {
    words: [["solve", board, "--formation", formation]],
    npm: () => engine.solve(board, { formation }),
    page: {
      prepare: (page) => openSolve(page, board),
      run: async (page) => {
        await page.locator('#solve-endgame [data-line=""]').dispatchEvent("click");
        await until(page, "#exact[open]");
      },
    },
  };
}

function ranking(games: number): Job {
  const arena = (...players: string[]): string[][] => [
    ["arena", "--depth", "2", "--games", `${games}`, ...players.flatMap((name) => ["--player", name])],
  ];
  return {
    words: arena(`script:${corner}`, "greedy", "edge", "corner"),
    nativeWords: arena("greedy", "edge", "corner"),
    page: {
      prepare: async (page) => {
        for (const action of ["coach", "workshop"]) await press(page, action);
        await page.locator('#workshop-drafts [value="corner"]').check();
      },
      run: async (page) => {
        await press(page, "workshop-rank");
        await page.waitForFunction((wanted) => document.querySelectorAll("#rank-game option").length >= wanted, games, {
          timeout: 0,
        });
      },
    },
  };
}

function scoring(count: number): Pick<Job, "npm"> {
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- The example is a script, not a module.
  const score = (new Function(`${readFileSync(corner, "utf8")};return score`) as () => Score)();
  return {
    npm: () => game.positions.slice(0, count).map((position) => engine.hint(codeOf(position), { score, depth: 3 })),
  };
}

const features: Record<string, () => Record<string, Partial<Job>>> = {
  verify: () => ({ "0.8 MB": verifying(800_000), "8 MB": verifying(8_000_000) }),
  review: () => ({ "1,000 moves": reviewing(1000), "10,000 moves": reviewing(10_000) }),
  rate: () => ({ "1 board": rating(1), "10 boards": rating(10), "first late board": firstLateHint() }),
  solve: () => ({
    "8 free cells": solving("edc0ba9087100001", "perimeter"),
    "snake, 512": solving("edcb089a10000001", "snake"),
    "T, 512": solving("eb89dc0a10000001", "t"),
    "double perimeter, 512": solving("edc0ba9810000001", "double-perimeter"),
    "double perimeter, 256": solving("dcb0a98710000001", "double-perimeter"),
  }),
  rank: () => ({ "10 games": ranking(10), "100 games": ranking(100) }),
  score: () => ({ "100 hints": scoring(100), "1,000 hints": scoring(1000) }),
};

async function millisecondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function inPage({ prepare, run }: Job["page"]): Promise<Record<string, number>> {
  const page = await newPhonePage();
  // Software WebGL would take a core that a phone's GPU leaves free.
  await page.addInitScript(() =>
    Object.assign(HTMLCanvasElement.prototype, { getContext: () => null, transferControlToOffscreen: undefined }),
  );
  await page.goto(site);
  await page.waitForSelector(engineReady);
  await prepare(page);
  await page.waitForTimeout(1000);
  const frames = await page.evaluateHandle(() => {
    const times: number[] = [];
    const note = (time: number): void => void (times.push(time), requestAnimationFrame(note));
    requestAnimationFrame(note);
    return times;
  });
  const time = await millisecondsFor(() => run(page));
  await page.waitForTimeout(50);
  const gaps = await frames.evaluate((times) => times.slice(1).map((at, index) => at - (times[index] ?? 0)));
  await page.close();
  return {
    page: time,
    "longest frame": Math.round(Math.max(...gaps)),
    "late frames": gaps.filter((gap) => gap > 25).length,
    frames: gaps.length,
  };
}

const runAll = (program: string[], calls: string[][]) => (): unknown =>
  calls.map((words) => execFileSync(program[0] ?? "", [...program.slice(1), ...words], { stdio: "ignore" }));

const rows: Record<string, Record<string, number>> = {};
const wanted = process.argv.slice(2);
for (const [feature, jobs] of Object.entries(features).filter(
  ([name]) => wanted.length === 0 || wanted.includes(name),
)) {
  for (const [size, { words, nativeWords = words, npm, page }] of Object.entries(jobs())) {
    rows[`${feature}, ${size}`] = {
      ...(nativeWords && { native: await millisecondsFor(runAll(["build/bin/twenty48"], nativeWords)) }),
      ...(words && { npx: await millisecondsFor(runAll([process.execPath, "build/package/bin.js"], words)) }),
      ...(npm && { npm: await millisecondsFor(npm) }),
      ...(page && (await inPage(page))),
    };
  }
}
console.table(rows);
rmSync(folder, { recursive: true });
await browser.close();
