#!/usr/bin/env node
// `npx twenty48`: the C++ command as WebAssembly, and `serve`.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { serveCommand, serveSummary } from "./serve-command.ts";

const loader = createRequire(import.meta.url);
// From build/package, where the bundle lies.
const wasmCommand = loader.resolve("../bin/twenty48.cjs");
const [, , command, ...words] = process.argv;

function helpWithServe(): string {
  const help = execFileSync(process.execPath, [wasmCommand, "--help"], { encoding: "utf8" });
  return help.replace("\n\n", `\n\n  ${"serve".padEnd(22)}${serveSummary}\n`);
}

if (command === undefined) {
  process.stderr.write(helpWithServe());
  process.exitCode = 2;
} else if (["help", "--help", "-h"].includes(command)) {
  process.stdout.write(helpWithServe());
} else if (command === "serve") {
  process.exitCode = await serveCommand(words);
} else {
  loader(wasmCommand);
}
