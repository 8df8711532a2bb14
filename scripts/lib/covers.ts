// node scripts/lib/covers.ts FOLDER: draws each portal's cover pictures around the board that the plain site paints.
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumOptions } from "../../tests/browser/chromium.ts";
import { fontFolder } from "./fonts.ts";
import { portals } from "./targets.ts";

const [, , folder = "build/packages"] = process.argv;
const position = "010023145687ba93";
const font = readFileSync(`${fontFolder}/700Bold/Rubik_700Bold.ttf`, "base64");

function coverPage(board: string, hasTitle: boolean): string {
  return `<style>
    @font-face { font-family: Rubik; src: url(data:font/ttf;base64,${font}) }
    body { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 5vh; height: 100vh;
      margin: 0; overflow: hidden; background: radial-gradient(circle at 30% 15%, #7a5cff, #3a2bb0 55%, #1b1560) }
    img { width: ${hasTitle ? "min(82vw, 66vh)" : "82vmin"}; rotate: -4deg; filter: drop-shadow(0 2.5vmin 3vmin #0009) }
    h1 { margin: 0; color: #fff; font: 15vmin / 1 Rubik; text-shadow: 0 0.8vmin 2vmin #0006 }
    span { color: #ffc933 }
    @media (min-aspect-ratio: 3/2) { body { flex-direction: row; gap: 5vw } img { width: 80vh } }
  </style>${hasTitle ? "<h1>twenty<span>48</span></h1>" : ""}<img src="data:image/png;base64,${board}">`;
}

const browser = await chromium.launch(chromiumOptions());
try {
  const game = await browser.newPage({ offline: true, deviceScaleFactor: 2, reducedMotion: "reduce" });
  await game.goto(`${pathToFileURL("dist/index.html").href}?board=${position}&theme=dark&hide=hint,coach`);
  await game.addStyleTag({ content: ":root { background: none } #play { outline: none }" });
  const board = await game.locator("#play.painted").screenshot({ omitBackground: true, animations: "disabled" });

  const cover = await browser.newPage({ offline: true });
  for (const [portal, { covers, coversHaveTitle = false }] of Object.entries(portals)) {
    await cover.setContent(coverPage(board.toString("base64"), coversHaveTitle));
    for (const [width, height] of covers) {
      const path = join(folder, "covers", `${portal}-${width}x${height}.png`);
      await cover.setViewportSize({ width, height });
      await cover.screenshot({ path });
      console.log(path);
    }
  }
} finally {
  await browser.close();
}
