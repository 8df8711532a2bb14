// Each portal's zip, in a frame, against a stand-in for its SDK. No request leaves this machine.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { chromiumOptions } from "./chromium.ts";
import { clickInto, countSounds, nearlyOver, startSite } from "./hosts.mjs";
import { expect, Player, test } from "./support.mjs";

const forbiddenEverywhere = [
  /requestFullscreen|data-action="expand"/,
  /navigator\.(share|canShare|clipboard)|data-feature="share"|\bdownload:/,
  /serviceWorker|webmanifest/,
  /sessionStorage|indexedDB|document\.cookie/,
  /_blank|window\.open\b|parent\.postMessage/,
];
const portals = {
  crazygames: { sdk: "https://sdk.crazygames.com/crazygames-sdk-v3.js", forbidden: [/localStorage/] },
  poki: { sdk: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js", forbidden: [] },
  playables: {
    sdk: "https://www.youtube.com/game_api/v1",
    forbidden: [/localStorage/, /navigator\.language/, /visibilitychange|visibilityState|document\.hidden/],
  },
};
const kept = JSON.stringify({ best: 2436, settings: { colours: "classic" } });

const standInFile = (name) => readFileSync(new URL(`stand-ins/${name}.js`, import.meta.url), "utf8");

test.use({
  viewport: { width: 840, height: 480 },
  launchOptions: chromiumOptions("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
});

for (const [portal, { sdk, forbidden }] of Object.entries(portals)) {
  test.describe(portal, () => {
    // In one worker, which builds the zip once.
    test.describe.configure({ mode: "default" });
    const hasCloud = portal !== "poki";
    let files;
    let site;

    test.beforeAll(async () => {
      const folder = mkdtempSync(join(tmpdir(), "twenty48-"));
      execFileSync(process.execPath, ["scripts/lib/pack-portals.ts", folder, portal]);
      const [zip] = readdirSync(folder);
      expect(zip).toMatch(new RegExp(`^twenty48-[\\d.]+-${portal}\\.zip$`));
      files = unzipSync(readFileSync(join(folder, zip)));
      rmSync(folder, { recursive: true });
      site = await startSite((request, response) => {
        const { pathname, search } = new URL(request.url, "http://localhost");
        const frame = `<!doctype html><iframe src="index.html${search}" width="800" height="450"></iframe>`;
        const body = pathname === "/" ? frame : files[pathname.slice(1)];
        const type = { js: "text/javascript", css: "text/css" }[pathname.split(".").at(-1)] ?? "text/html";
        response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
      });
    });
    test.afterAll(() => site.close());

    async function open(page, mode, query, language = "en-US") {
      const strangers = [];
      await page.unrouteAll();
      await page.route(
        ({ origin, protocol }) => protocol !== "blob:" && `${origin}/` !== site.url,
        (route) => {
          if (route.request().url() !== sdk) strangers.push(route.request().url());
          if (route.request().url() !== sdk || mode === "blocked") return route.abort();
          if (mode === "silent") return undefined;
          const body = `window.standIn = ${JSON.stringify({ mode, kept, language })};`;
          return route.fulfill({
            contentType: "text/javascript",
            body: body + standInFile("common") + standInFile(portal),
          });
        },
      );
      await page.goto(`${site.url}?${query}`, { waitUntil: "commit" });
      const player = new Player(page, site.url, page.frameLocator("iframe"));
      await player.expectState("playing");
      const ask = (code) => page.frames()[1].evaluate(code);
      const expectNoFault = async () =>
        expect([...strangers, ...(await ask("window.standIn?.faults ?? []"))]).toEqual([]);
      return { player, ask, expectNoFault };
    }

    /** Play again would return to the same board, which has one move left. */
    async function finishAndStartAfresh(player) {
      await player.press("left");
      await player.dialogButton("Close").click();
      await player.button("New game").click();
    }

    test("holds nothing that the portal forbids, and names no address but the SDK's", () => {
      // The font's licence has addresses, which are shown as plain text.
      const texts = Object.entries(files).filter(([name]) => !/^(NOTICES|licences)\./.test(name));
      expect(
        texts.map(([name]) => name).filter((name) => !/^(index\.html|release\.js)$|\.\w{10}\.(js|css)$/.test(name)),
      ).toEqual([]);
      const found = texts.flatMap(([name, bytes]) => {
        const text = strFromU8(bytes);
        const addresses = text.match(/https?:\/\/(?!www\.w3\.org)[^"'`\s]+/g) ?? [];
        const traces = [...forbiddenEverywhere, ...forbidden].flatMap((pattern) => pattern.exec(text)?.[0] ?? []);
        return [...addresses, ...traces].map((trace) => `${name}: ${trace}`);
      });
      expect(found).toEqual([`index.html: ${sdk}`]);
    });

    test("a visit: loading, the save, mute, play, and an advert between games", async ({ page }) => {
      await page.clock.install();
      const sounds = await countSounds(page);
      const { player, ask, expectNoFault } = await open(page, "sound", `board=${nearlyOver}`);
      await expect.poll(() => ask("standIn.calls")).toEqual(expect.arrayContaining(["loaded"]));
      if (hasCloud) await expect(player.frame.locator("#best")).toHaveText("2,436");
      await clickInto(player.frame);
      await finishAndStartAfresh(player);
      if (hasCloud) expect(await sounds(player.frame)).toBe(0);
      await ask("standIn.unmute?.()");

      await player.expectState("paused");
      const [board, soundsBefore] = [await player.board(), await sounds(player.frame)];
      await ask("standIn.advert.start()");
      // YouTube tells of an advert's start by its pause alone.
      await ask("standIn.pause?.()");
      await page.clock.fastForward(30_000);
      await player.playRounds(4);
      expect([await player.board(), await sounds(player.frame)]).toEqual([board, soundsBefore]);
      await ask("standIn.advert.end(), standIn.resume?.()");
      await player.expectState("playing");
      await player.playRounds(4);
      expect(await player.board()).not.toBe(board);
      await expect
        .poll(() => player.press("up", "down").then(() => sounds(player.frame)))
        .toBeGreaterThan(soundsBefore);

      // Neither a menu, a hidden tab nor an abandoned game brings another.
      await player.button("Settings").click();
      await player.frame.getByLabel("Direction buttons").check();
      await player.press("Escape", "left");
      const stops = () => ask("standIn.calls.filter((name) => name === 'gameplayStop').length");
      const stopsBefore = await stops();
      for (const hidden of [true, false]) await player.setTabHidden.call({ frame: page.frames()[1] }, hidden);
      expect(await stops()).toBe(stopsBefore + (portal === "poki" ? 1 : 0));
      await player.button("New game").click();
      await player.expectState("playing");
      const flow = await ask("standIn.calls.filter((name) => /^(advert|gameplay)/.test(name)).join(' ')");
      expect(flow.replaceAll("gameplay", "")).toBe(
        {
          crazygames: "Start Stop advert Start Stop Start",
          poki: "Start Stop advert Start Stop Start Stop",
          playables: "advert",
        }[portal],
      );
      const saved = hasCloud ? "JSON.parse(standIn.kept).settings" : "JSON.parse(localStorage['twenty48:settings'])";
      expect(await ask(saved)).toMatchObject({ directionButtons: true });
      if (portal === "playables") expect(await ask("standIn.score")).toBe(2436);
      await expectNoFault();
    });

    test("a slow SDK holds up no move and loses no save, and an advert that never comes is given up @long", async ({
      page,
    }) => {
      await page.clock.install();
      const { player, ask, expectNoFault } = await open(page, "slow", "seed=42");
      await page.clock.fastForward(60_000);
      await clickInto(player.frame);
      await player.playRounds(4);
      await expect(player.frame.locator("#best")).toHaveText("8");
      await player.button("Settings").click();
      await player.frame.getByLabel("Direction buttons").check();
      expect(await ask("standIn.kept")).toBe(kept);
      await ask("standIn.answer()");
      await expect.poll(() => ask("standIn.calls")).toEqual(expect.arrayContaining(["loaded"]));
      const both = { best: 2436, settings: { colours: "classic", directionButtons: true } };
      if (hasCloud) await expect.poll(() => ask("JSON.parse(standIn.kept)")).toMatchObject(both);
      await expectNoFault();

      const next = await open(page, "sound", `board=${nearlyOver}`);
      await clickInto(next.player.frame);
      await next.player.press("left");
      await next.player.button("Play again").click();
      await next.player.expectState("paused");
      await page.clock.fastForward(8000);
      await next.player.expectState("playing");
      if (portal === "playables") return;
      await ask("standIn.advert.start()");
      await next.player.expectState("paused");
      await page.clock.fastForward(90_000);
      await next.player.expectState("playing");
    });

    test("an SDK that is blocked, throws or rejects leaves the game playable @long", async ({ page }) => {
      // YouTube's script has to come first, so there a silent one holds up the page.
      for (const mode of ["blocked", "throws", "rejects", ...(portal === "playables" ? [] : ["silent"])]) {
        const { player, ask, expectNoFault } = await open(page, mode, `board=${nearlyOver}`);
        await clickInto(player.frame);
        await finishAndStartAfresh(player);
        await player.expectState("playing");
        const board = await player.board();
        await player.playRounds(3);
        expect(await player.board(), mode).not.toBe(board);
        expect(await ask("window.standIn?.calls ?? []")).not.toContain("save");
        await expectNoFault();
      }
    });
  });
}
