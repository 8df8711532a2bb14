import { execFileSync } from "node:child_process";
import { expect, hintText, test } from "./support.mjs";

// Here the engine and the quick hint disagree, which shows who answered.
const board = "a986234511200000";
const adviceOf = (player) =>
  JSON.parse(execFileSync("build/bin/twenty48", ["hint", board, "--player", player, "--json"])).best;
const [expert, quick] = [adviceOf("expert"), adviceOf("quick")];

async function expectHint(player, direction, remark) {
  await player.page.locator("#status").evaluate((status) => status.replaceChildren());
  await player.press("h");
  await expect(player.status).toHaveText(hintText(direction, remark));
}

/** Lets a test reach the engine's worker, and hold back what it says. */
function tapWorkers() {
  window.held = undefined;
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      if (options?.name === "painter") return;
      window.worker = this;
      this.addEventListener("message", (event) => {
        if (!window.held) return;
        event.stopImmediatePropagation();
        window.held.push(event.data);
      });
    }
  };
}

test("the hint is the engine's, and draws an arrow until the board changes @canvas", async ({ player, page }) => {
  expect(expert).not.toBe(quick);
  await player.open(`?board=${board}`);
  await player.expectEngine("ready");
  const centre = async () => (await player.pixels()).at(0.5, 0.5);
  await expectHint(player, expert);
  await expect.poll(centre).toBe("#4a3fd4");
  await player.press(expert);
  await expect.poll(centre).toBe("#c6cae2");

  await player.press("u");
  for (const name of ["Quick", "Greedy"]) {
    await player.button("Settings").click();
    await page.getByLabel("Hints come from").selectOption(name);
    await player.press("Escape");
    await expectHint(player, adviceOf(name.toLowerCase()), `from ${name}`);
  }
});

test("an answer is dropped if the board changed meanwhile, even back again", async ({ player, page }) => {
  await page.addInitScript(tapWorkers);
  await player.open(`?board=${board}`);
  await player.expectEngine("ready");
  await page.evaluate(() => (window.held = []));
  await player.press("h");
  await page.waitForFunction(() => window.held.length > 0);
  await player.press("down", "u");
  await page.evaluate(() => {
    const [data] = window.held;
    window.held = undefined;
    window.worker.dispatchEvent(new MessageEvent("message", { data }));
  });
  await expect(player.status).toHaveText(/^Undone/);
});

test("the quick hint serves while the download fails, and the engine once it succeeds", async ({ player, page }) => {
  await page.route("**/engine.*.js", (route) => route.abort());
  await player.open(`?board=${board}`);
  await player.expectEngine("failed");
  await expectHint(player, quick, "a quick hint: the engine could not load");
  await page.unrouteAll();
  await player.expectEngine("ready");
  await expectHint(player, expert);
});

test("the quick hint serves while the engine is still loading", async ({ player, page, site }) => {
  await page.route("**/engine.*.js", () => {});
  await page.goto(`${site}?board=${board}`, { waitUntil: "domcontentloaded" });
  await player.loaded();
  await expectHint(player, quick, "a quick hint: the engine is loading");
  await player.expectEngine("loading");
});

test("the quick hint serves where workers are forbidden", async ({ player, page }) => {
  await page.route("**/?board=*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { "content-type": "text/html", "content-security-policy": "worker-src 'none'" },
    });
  });
  await player.open(`?board=${board}`);
  await player.expectEngine("failed");
  await expectHint(player, quick, "a quick hint: this site blocks the engine");
});

test("a worker that is killed, and so falls silent, is replaced @long", async ({ player, page }) => {
  await page.addInitScript(tapWorkers);
  await player.open(`?board=${board}`);
  await player.expectEngine("ready");
  await page.evaluate(() => window.worker.terminate());
  await expectHint(player, quick, "a quick hint: the engine is restarting");
  await player.expectEngine("ready");
  await expectHint(player, expert);
  expect(await player.board()).toBe(board);
});

test("a hint says why, unless the teaching is hidden", async ({ player }) => {
  // Only left merges the 512s into the corner.
  for (const [hidden, text] of [
    ["", "Hint: left. Merges into 1024."],
    ["coach", "Hint: left"],
  ]) {
    await player.open(`?board=9987123400000000&hide=${hidden}`);
    await player.expectEngine("ready");
    await player.press("h");
    await expect(player.status).toHaveText(text);
    await expect(player.page.locator("#notice")).toHaveText(text);
  }
});
