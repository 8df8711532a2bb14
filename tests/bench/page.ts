// node tests/bench/page.ts [--only PART,PART] [--before FOLDER] [FOLDER SELECTOR]: the page's size and speed, in Chromium.
// Given another game's folder, and a selector that matches once it can be played, it loads that by turns with ours.
// Given an earlier dist/ as --before, it measures that one's frames too.
import { parseArgs } from "node:util";
import { browser, serve } from "./page/browser.ts";
import { reportFrames } from "./page/frames.ts";
import { reportFirstHint, reportLanguages, reportLoads, reportSizes } from "./page/load.ts";
import { reportMemory } from "./page/play.ts";
import { reportReviews, reportSmoothness } from "./page/thinking.ts";

const { values, positionals } = parseArgs({
  options: { only: { type: "string" }, before: { type: "string" } },
  allowPositionals: true,
});
const ours = await serve("dist");
const builds = { ...(values.before && { before: await serve(values.before) }), now: ours };
const [peerFolder, peerSelector = "body"] = positionals;
const peer: [string, string, string][] = peerFolder ? [["peer", await serve(peerFolder), peerSelector]] : [];
const parts: Record<string, () => unknown> = {
  sizes: reportSizes,
  load: () => reportLoads([["twenty48", ours, 'html[data-state="playing"]'], ...peer]),
  languages: () => reportLanguages(ours),
  hint: () => reportFirstHint(ours),
  frames: () => reportFrames(builds),
  smoothness: () => reportSmoothness(ours),
  reviews: () => reportReviews(ours),
  memory: () => reportMemory(ours),
};

try {
  for (const name of values.only?.split(",") ?? Object.keys(parts)) {
    const report = parts[name];
    if (!report) throw new Error(`There is no part '${name}'; choose from ${Object.keys(parts).join(", ")}`);
    await report();
  }
} finally {
  await browser.close();
}
