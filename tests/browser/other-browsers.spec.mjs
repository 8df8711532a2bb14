import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { gameFolder } from "twenty48/server";
import { missingFor, withBrowser } from "./drivers.mjs";
import { tellingBoard, test } from "./hosts.mjs";
import { expect, keys } from "./support.mjs";

const patience = { timeout: 30_000 };
const text = (id) => `document.getElementById("${id}").textContent`;

/** The 512 tile's colour in core/view/palette.cpp. */
function countTilePixels(screenshot) {
  const { data } = PNG.sync.read(screenshot);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += Number(data.readUIntBE(at, 3) === 0x8a2cb2);
  return count;
}

/** A canvas that a worker paints has no context in the page. */
const paintsInWorker = `(() => {
  try {
    return !document.getElementById("canvas").getContext("webgl2");
  } catch {
    return true;
  }
})()`;

async function playToTheEnd(browser, url, best, hasWebGlInWorkers) {
  const poll = (script) => expect.poll(() => browser.evaluate(script), patience);
  await browser.open(url);
  await poll("document.documentElement.dataset.engine").toBe("ready");
  await poll('getComputedStyle(document.getElementById("board")).opacity').toBe("0");
  if (hasWebGlInWorkers) expect(await browser.evaluate(paintsInWorker)).toBe(true);
  await expect.poll(async () => countTilePixels(await browser.screenshot()), patience).toBeGreaterThan(1000);

  await browser.click(300, 300);
  await browser.press("h");
  await poll(text("status")).toContain(`Hint: ${best}`);
  await browser.press(keys[best]);
  await poll(text("status")).toContain(`Moved ${best}`);

  while ((await browser.evaluate("document.documentElement.dataset.state")) !== "over") {
    for (const key of Object.values(keys)) await browser.press(key);
    // The board may make 2048 on its way.
    await browser.evaluate('document.querySelector("html[data-state=won] dialog [data-action=keep-playing]")?.click()');
  }
  await poll('document.querySelector("dialog[open]")?.textContent ?? ""').toContain("No More Moves");
}

for (const name of ["Firefox", "WebKit"]) {
  test(`${name} draws and plays a game with the engine's hint @long`, async ({ hosts }) => {
    const missing = missingFor(name);
    test.skip(Boolean(missing) && !process.env.TWENTY48_TEST_ALL, `${missing} is not on PATH`);
    test.setTimeout(180_000);
    const { board, best } = tellingBoard();
    const query = `board=${board}&seed=1`;
    await withBrowser(name, async (browser) => {
      for (const [place, url] of Object.entries({
        "at the top level": `${hosts.game}?${query}`,
        "in a sandbox": hosts.publishFrame(query),
        "from file://": `${pathToFileURL(gameFolder)}/index.html?${query}`,
      })) {
        await test.step(place, () => playToTheEnd(browser, url, best, name === "Firefox"));
      }
    });
  });
}

for (const name of ["Firefox", "WebKit"]) {
  test(`${name} solves an endgame, and runs the workshop's code apart @long`, async ({ hosts }) => {
    test.setTimeout(180_000);
    await withBrowser(name, async (browser) => {
      const poll = (script) => expect.poll(() => browser.evaluate(script), patience);
      const press = (selector) =>
        poll(
          `((button) => (button?.click(), Boolean(button)))(document.querySelector('${selector}:not([data-arriving] *)'))`,
        ).toBe(true);
      await browser.open(`${hosts.game}?endgame=ba93876354010201&formation=perimeter`);
      await poll(`document.getElementById("trainer-verdict")?.textContent ?? ""`).toContain("Find the best move");
      await browser.press(keys.up);
      await poll(text("trainer-verdict")).toContain("Made 16!");

      const drafts = [
        ["const score = () => 1;", /^ [1-9]/],
        ["\nconst score = () => 1 +;", /^Line 2: SyntaxError/],
        ["\n\nconst score = (board) => board[4][0];", /^Line 3: TypeError/],
        ["const score = () => indexedDB.open('x');", /SecurityError/],
        ["const score = () => { for (;;); };", /was stopped/],
      ];
      for (const [code, outcome] of drafts) {
        await browser.evaluate(`localStorage.setItem("twenty48:workshop:own", ${JSON.stringify(code)})`);
        await browser.open(`${hosts.game}?seed=1`);
        await poll("document.documentElement.dataset.engine").toBe("ready");
        for (const selector of [
          "[data-action=coach]",
          "#coach[open] [data-action=workshop]",
          "#workshop[open] #workshop-watch",
        ])
          await press(selector);
        await poll(`${text("workshop-fault")} + " " + ${text("score")}`).toMatch(outcome);
      }
    });
  });
}
