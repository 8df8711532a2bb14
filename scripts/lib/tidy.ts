// tidy.ts CLANG_TIDY FILE...: runs it on each file, skipping any that passed before with the same preprocessed text and checks.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { promisify } from "node:util";

interface CompileCommand {
  directory: string;
  command: string;
  file: string;
}

const [clangTidy = "", ...queue] = process.argv.slice(2);
const passedFolder = "build/tidy-passed";
const checks = readFileSync(".clang-tidy", "utf8");

async function output(program: string, words: string[], cwd = "."): Promise<string> {
  return (await promisify(execFile)(program, words, { cwd, maxBuffer: 1 << 28 })).stdout;
}

function compileCommand(tree: string, file: string): CompileCommand {
  const commands = JSON.parse(readFileSync(`${tree}/compile_commands.json`, "utf8")) as CompileCommand[];
  const found = commands.find((command) => command.file === resolve(file));
  if (!found) throw new Error(`${file} is in no CMake target`);
  return found;
}

// em++ adds the target and the system headers by itself, so clang-tidy must be told them.
const emscriptenFlags = (await output("em++", ["--cflags", "-Wno-version-check"]))
  .trim()
  .split(/\s+/)
  .map((flag) => `--extra-arg=${flag}`);

async function tidy(file: string): Promise<void> {
  const forBrowser = file.startsWith("web/");
  const tree = forBrowser ? "build/wasm" : "build/sanitize";
  const { command, directory } = compileCommand(tree, file);
  const preprocessed = await output("sh", ["-c", command.replace(/ -o \S+ -c /, " -E -C ")], directory);
  const stamp = `${passedFolder}/${createHash("sha256").update(checks).update(preprocessed).digest("hex")}`;
  if (existsSync(stamp)) return;
  const extra = forBrowser ? [...emscriptenFlags, "--extra-arg=-Wno-unknown-warning-option"] : [];
  await output(clangTidy, ["--quiet", "-p", tree, ...extra, file]);
  writeFileSync(stamp, "");
}

async function work(): Promise<void> {
  for (let file = queue.shift(); file; file = queue.shift()) {
    await tidy(file).catch((error: unknown) => {
      console.error((error as { stdout?: string }).stdout || String(error));
      process.exitCode = 1;
    });
  }
}

mkdirSync(passedFolder, { recursive: true });
await Promise.all(Array.from({ length: availableParallelism() }, work));
