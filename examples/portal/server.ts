// The portal's server: its page, the game under /game/, and the leaderboard under /api/.
import { buildSync } from "esbuild";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { load } from "twenty48";
import { gameFolder, staticFiles } from "twenty48/server";
import { Leaderboard } from "./leaderboard.ts";

// The longest game without undos takes 53 KB.
const largestBody = 1 << 20;

function reply(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" });
  response.end(JSON.stringify(body));
}

async function submit(leaderboard: Leaderboard, request: IncomingMessage): Promise<[status: number, body: unknown]> {
  if (!(Number(request.headers["content-length"]) <= largestBody)) {
    return [413, { error: "send a Content-Length of 1 MB at most" }];
  }
  const body = await json(request).catch(() => undefined);
  const { name = "", record } = (body ?? {}) as Record<string, unknown>;
  if (typeof name !== "string" || typeof record !== "string") {
    return [400, { error: "send JSON with the texts name and record" }];
  }
  const submission = leaderboard.submit(name, record);
  return ["error" in submission ? 422 : 200, submission];
}

export async function createPortal(): Promise<Server> {
  const leaderboard = new Leaderboard(await load());
  const gameFiles = staticFiles(gameFolder);
  const portalFiles = staticFiles(join(import.meta.dirname, "public"));
  const [script] = buildSync({
    entryPoints: [join(import.meta.dirname, "page.ts")],
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;

  return createServer((request, response) => {
    const route = `${request.method ?? ""} ${request.url ?? ""}`;
    if (route === "POST /api/seeds") {
      reply(response, 200, { seed: leaderboard.issueSeed() });
    } else if (route === "GET /api/scores") {
      reply(response, 200, leaderboard.entries);
    } else if (route === "POST /api/scores") {
      void submit(leaderboard, request).then(([status, body]) => reply(response, status, body));
    } else if (route === "GET /page.js") {
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(script?.text);
    } else if (request.url?.startsWith("/game/")) {
      request.url = request.url.slice("/game".length);
      gameFiles(request, response);
    } else {
      portalFiles(request, response);
    }
  });
}
