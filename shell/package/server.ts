// A static server for the game: `twenty48 serve`, scripts/play and the example portal all use it.
import compression from "compression";
import { once } from "node:events";
import { createRequire } from "node:module";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { isIPv6 } from "node:net";
import { dirname, join } from "node:path";
import serveStatic from "serve-static";

/** The built game: index.html and its files. */
export const gameFolder: string = join(
  dirname(createRequire(import.meta.url).resolve("twenty48/package.json")),
  "dist",
);

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

// scripts/lib/build-site.ts names a file by its content, so a browser may keep it for good.
const contentHashed = /[.-][0-9a-f]{8,}\.(js|css)$/;

/** Answers GET and HEAD with the files in a folder, compressed. Dot files and anything outside it are not found. */
export function staticFiles(folder: string): RequestListener {
  // Typed for Express, but written for plain Node.
  const compress = compression({ threshold: 0 }) as Middleware;
  const send = serveStatic(folder, {
    fallthrough: false,
    redirect: false,
    setHeaders(response, path) {
      response.setHeader("Cache-Control", contentHashed.test(path) ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  return (request, response) => {
    compress(request, response, () => {
      send(request, response, (error) => {
        if (response.headersSent) {
          response.destroy();
          return;
        }
        response.writeHead(error?.status ?? 404, { "Content-Type": "text/plain" });
        response.end(`${response.statusMessage}\n`);
      });
    });
  };
}

export interface ListenOptions {
  /** Loopback by default. */
  host?: string;
  /** Exactly this port, or any for 0. By default 2048, or another when that is busy. */
  port?: number;
}

/** Starts the server, and returns its address. */
export async function listen(server: Server, { host = "127.0.0.1", port }: ListenOptions = {}): Promise<string> {
  const listenOn = (wanted: number): Promise<unknown> => once(server.listen(wanted, host), "listening");
  // The next few come before any, since a browser keeps the best score by port.
  const candidates = port === undefined ? [2048, 2050, 2051, 2052, 2053] : [];
  for (const candidate of candidates) {
    if (!server.listening) await listenOn(candidate).catch(() => undefined);
  }
  if (!server.listening) await listenOn(port ?? 0);
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}
