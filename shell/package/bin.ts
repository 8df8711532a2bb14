#!/usr/bin/env node
// `npx twenty48`: the C++ command as WebAssembly, and `serve`.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { print } from "./terminal.ts";

const loader = createRequire(import.meta.url);
// From build/package, where the bundle lies.
const wasmCommand = loader.resolve("../bin/twenty48.cjs");
const [, , command, ...words] = process.argv;

// Only when it is needed: loading the server takes longer than most commands do.
const loadServe = (): Promise<typeof import("./serve-command.ts")> => import("./serve-command.ts");

async function helpWithServe(): Promise<string> {
  const { serveSummary } = await loadServe();
  const help = execFileSync(process.execPath, [wasmCommand, "--help"], { encoding: "utf8" });
  // In the same columns as the row that it goes before.
  return help.replace(/^ {2}verify +/m, (row) => `${"  serve".padEnd(row.length)}${serveSummary}\n${row}`);
}

if (command === undefined) {
  process.stderr.write(await helpWithServe());
  process.exitCode = 2;
} else if (["help", "--help", "-h"].includes(command)) {
  process.exitCode = await print(await helpWithServe());
} else if (command === "serve") {
  process.exitCode = await (await loadServe()).serveCommand(words);
} else {
  loader(wasmCommand);
}
