import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { listen, staticFiles } from "twenty48/server";
import { packaged, root, run, scratchFolder, startServer } from "./support/command.mjs";

const serve = [...packaged, "serve"];

test("serve gives every file of the game on loopback, with its type, compressed", async (t) => {
  const url = await startServer(t, [...serve, "--port", "0"]);
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const name of readdirSync(join(root, "dist"))) {
    const response = await fetch(url + name, { headers: { "Accept-Encoding": "gzip" } });
    assert.ok(Buffer.from(await response.arrayBuffer()).equals(readFileSync(join(root, "dist", name))), name);
    if (!name.endsWith(".js")) continue;
    assert.match(response.headers.get("Content-Type"), /^text\/javascript/);
    assert.equal(response.headers.get("Content-Encoding"), "gzip");
    assert.match(
      response.headers.get("Cache-Control"),
      ["sw.js", "release.js"].includes(name) ? /no-cache/ : /immutable/,
    );
  }
  assert.match(await (await fetch(`${url}?seed=1`)).text(), /id="board"/);
  assert.equal((await fetch(`${url}package.json`)).status, 404);
});

test("a second server takes another port, unless one was asked for", async (t) => {
  const first = await startServer(t, serve);
  assert.notEqual(await startServer(t, [...serve, "--json"]), first);
  const { status, stderr } = run([...serve, "--port", new URL(first).port]);
  assert.equal(status, 1);
  assert.match(stderr, /EADDRINUSE.*another --port/);
});

test("bad usage exits with 2, and the help lists serve", () => {
  for (const word of ["--port=abc", "--port=65536", "--host=", "--colour", "folder"]) {
    assert.equal(run([...serve, word]).status, 2, word);
  }
  assert.match(run([...packaged, "--help"]).stdout, /^ {2}serve +Serve the game[^]*^ {2}verify /m);
  assert.equal(run(packaged).status, 2);
});

test("nothing outside the folder is served, and a bad request does no harm", async (t) => {
  const folder = scratchFolder(t);
  mkdirSync(join(folder, "site"));
  for (const name of ["outside.txt", "site/.hidden", "site/index.html"]) writeFileSync(join(folder, name), name);
  const server = createServer(staticFiles(join(folder, "site")));
  const url = await listen(server, { port: 0 });
  t.after(() => server.close().closeAllConnections());

  // Unlike fetch, this sends the path as it is.
  for (const path of ["/../outside.txt", "/%2e%2e/outside.txt", "/..%2foutside.txt", "/.hidden", "/%00", "/%", "/x/"]) {
    const [response] = await once(get(url, { path }), "response");
    assert.ok([400, 403, 404].includes(response.resume().statusCode), `${path}: ${response.statusCode}`);
  }
  assert.equal((await fetch(url, { method: "POST" })).status, 405);
  assert.equal(await (await fetch(url)).text(), "site/index.html");
});
