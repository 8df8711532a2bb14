import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const root = join(import.meta.dirname, "../../..");

/** The command in both builds, as the words that start it. */
export const builds = {
  native: [join(root, "build/bin/twenty48")],
  WebAssembly: [process.execPath, join(root, "build/bin/twenty48.cjs")],
};

/** The same of the developers' command. */
export const devBuilds = {
  native: [join(root, "build/bin/twenty48-dev")],
  WebAssembly: [process.execPath, join(root, "build/bin/twenty48-dev.cjs")],
};

/** The options of a test that is long by its nature. */
export const long = { skip: !process.env.TWENTY48_TEST_ALL && "long: scripts/test --all runs it" };

/** What `npx twenty48` runs: the WebAssembly build, and `serve`. */
export const packaged = [process.execPath, join(root, "build/package/bin.js")];

export function run([program, ...words], options = {}) {
  const { status, stdout, stderr } = spawnSync(program, words, { encoding: "utf8", ...options });
  return { status, stdout, stderr };
}

/** Starts a server, which ends with the test, and returns the address that it prints. */
export async function startServer(t, [program, ...words], options = {}) {
  // In a process group of its own, since npx leaves its child running.
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"], detached: true, ...options });
  t.after(() => child.exitCode === null && process.kill(-child.pid));
  for await (const line of createInterface(child.stdout)) {
    const [url] = /http:\/\/[^\s"]+/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error("the server ended without printing an address");
}

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "twenty48-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
