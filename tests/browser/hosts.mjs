// Two sites on loopback for the embedding tests: one that serves the game, and a portal that frames it.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gameFolder, listen, staticFiles } from "twenty48/server";
// By its path, since Playwright would follow tsconfig.json to the source, which runs only when bundled.
import { load } from "../../build/package/index.js";
import { expect, hintText, Player, test as base } from "./support.mjs";

const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");

/** The first code block under a heading of docs/embedding.md. */
function exampleUnder(heading) {
  return /```\w+\n([^]*?)\n```/.exec(manual.slice(manual.indexOf(`# ${heading}\n`)))[1];
}

export function applyManualsPolicy(request, response) {
  const [name, policy] = exampleUnder("Content security policy").split(": ");
  return response.setHeader(name, policy.replaceAll("https://games.example", `http://${request.headers.host}`));
}

export const engine = await load();

/** Left makes 2048, and leaves the game alive. */
export const nearlyWon = "aa00000000000000";
/** Left scores 16, and ends the game. */
export const nearlyOver = "335667893456789a";

/** A board on which the engine's hint differs from the page's own, so that it shows who answered. */
export function tellingBoard() {
  const boards = ["9876234510001100", "0987045601230011", "a980567023401100", "7890456012300110", "1a98123400050005"];
  for (const board of boards) {
    const [quick, fast, best] = [{ player: "quick" }, { effort: "fast" }, {}].map((by) => engine.hint(board, by).best);
    if (best !== quick && best === fast) return { board, best };
  }
  throw new Error("the expert agrees with the quick hint on every board here: add one");
}

export async function startSite(listener) {
  const server = createServer(listener);
  return { url: await listen(server, { port: 0 }), close: () => server.close().closeAllConnections() };
}

/** The game lies under a sub-path and the manual's policy, with no CORS headers. The portal is on another site. */
async function startHosts() {
  const folder = "/arcade/classic games/2048";
  const files = staticFiles(gameFolder);
  const games = await startSite((request, response) => {
    if (!request.url.startsWith(encodeURI(`${folder}/`))) return response.writeHead(404).end();
    request.url = request.url.slice(encodeURI(folder).length);
    files(request, applyManualsPolicy(request, response));
  });

  const pages = new Map();
  const packageFiles = staticFiles(`${gameFolder}/../build/package`);
  const portal = await startSite((request, response) => {
    if (!pages.has(request.url)) return packageFiles(request, response);
    response.writeHead(200, { "Content-Type": "text/html" }).end(pages.get(request.url));
  });

  const game = new URL(`${folder}/index.html`, games.url).href;
  const portalOrigin = new URL(portal.url).origin.replace("127.0.0.1", "localhost");
  const publish = (html) => {
    const path = `/page-${pages.size}`;
    pages.set(path, `<!doctype html><html lang="en"><link rel="icon" href="data:,"><title>Portal</title>${html}`);
    return portalOrigin + path;
  };
  return {
    game,
    portalOrigin,
    publish,
    publishExample: (heading) =>
      publish(
        exampleUnder(heading)
          .replaceAll("https://games.example/2048/index.html", game)
          .replaceAll("https://portal.example", portalOrigin),
      ),
    /** A page that can scroll both ways, and keeps the game's messages in `heard`. */
    publishFrame: (query = "", attributes = 'sandbox="allow-scripts"') =>
      publish(`
        <script>
          const heard = [];
          addEventListener("message", (event) => heard.push(event.data));
          const send = (type, fields) => frames[0].postMessage({ source: "twenty48", type, ...fields }, "*");
        </script>
        <body style="margin: 0; width: 4000px; height: 4000px">
        <iframe src="${game}?${query}" ${attributes} style="border: 0; margin: 100px; width: 400px; height: 560px"></iframe>`),
    close: () => [games, portal].forEach((site) => site.close()),
  };
}

export const test = base.extend({
  hosts: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const hosts = await startHosts();
      await use(hosts);
      hosts.close();
    },
    { scope: "worker" },
  ],
});

export async function untilPlaying(game) {
  await expect(game.locator("html")).toHaveAttribute("data-state", "playing");
  return game;
}

/** Opens a page, and returns its frame once the game there can be played. */
export async function openFramed(page, url) {
  await page.goto(url);
  return untilPlaying(page.frameLocator("iframe"));
}

/** Chromium sends a click to the host until the frame has been painted where it stands, so this may click again. */
export async function clickInto(game) {
  await expect(async () => {
    await game.locator("#play").click();
    await expect(game.locator("#notice")).not.toContainText("keyboard", { timeout: 1000 });
  }).toPass();
}

export const boardIn = (game) => new Player(undefined, undefined, game).board();

/** Needs a game that began on tellingBoard(). */
export async function expectEngineHint(game, best) {
  await expect(game.locator("html")).toHaveAttribute("data-engine", "ready");
  await game.getByRole("button", { name: "Hint" }).click();
  await expect(game.locator("#status")).toHaveText(hintText(best));
}

/** The coach has a script and a stylesheet of its own, which load on demand. */
export async function expectCoachRatings(game) {
  await game.getByRole("button", { name: "Coach" }).click();
  await game.getByLabel("Rate my moves").click();
  await expect(game.locator("#overlay")).toContainText(/\d%/);
}

/** Complaints on the console, such as those of the content security policy. */
export function watchErrors(page) {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

/** Call it before opening the page. Returns the way to ask how many notes a frame has played. */
export async function countSounds(page) {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.sounds = 0;
    AudioScheduledSourceNode.prototype.start = function (...values) {
      window.sounds++;
      start.apply(this, values);
    };
  });
  return (game) => game.locator("html").evaluate(() => window.sounds);
}
