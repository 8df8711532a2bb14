// node tests/bench/page.ts [FOLDER SELECTOR]: the page's size, load time, frame cost, memory and review time, in Chromium.
// Given another game's folder, and a selector that matches once it can be played, it loads that by turns with ours.
import { browser, serve } from "./page/browser.ts";
import { reportLoads, reportSizes } from "./page/load.ts";
import { reportFrames, reportMemory } from "./page/play.ts";
import { reportReviews, reportSmoothness } from "./page/thinking.ts";

reportSizes();
const ours = await serve("dist");
const [peerFolder, peerSelector = "body"] = process.argv.slice(2);
const peer: [string, string, string][] = peerFolder ? [["peer", await serve(peerFolder), peerSelector]] : [];
await reportLoads([["twenty48", ours, 'html[data-state="playing"]'], ...peer]);
await reportFrames(ours);
await reportSmoothness(ours);
await reportReviews(ours);
await reportMemory(ours);
await browser.close();
