// tidy.ts CLANG_TIDY FILE...: runs it on each file, skipping any that passed before with the same checks, flags, text
// and headers.
import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { promisify } from "node:util";

interface CompileCommand {
  directory: string;
  command: string;
  file: string;
}

/** What is kept of a file that passed. */
interface Pass {
  inputs: string[];
  digest: string;
}

const [clangTidy = "", ...queue] = process.argv.slice(2);
const settings = [".clang-tidy", "scripts/lib/versions.sh", import.meta.filename];

async function output(program: string, words: string[], cwd = "."): Promise<string> {
  return (await promisify(execFile)(program, words, { cwd, maxBuffer: 1 << 28 })).stdout;
}

function remembered<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

const commandsOf = remembered(
  (tree) => JSON.parse(readFileSync(`${tree}/compile_commands.json`, "utf8")) as CompileCommand[],
);
const digestOfFile = remembered((file) => (existsSync(file) ? hash("sha256", readFileSync(file)) : "missing"));

// em++ adds the target and the system headers by itself, so clang-tidy must be told them.
const impliedFlagsOf = remembered(async (compiler) => {
  const flags = (await output(compiler, ["--cflags", "-Wno-version-check"])).trim().split(/\s+/);
  return [...flags, "-Wno-unknown-warning-option"].map((flag) => `--extra-arg=${flag}`);
});

function digestOf(command: string, inputs: string[]): string {
  return hash("sha256", [clangTidy, command, ...[...settings, ...inputs].map(digestOfFile)].join());
}

/** The file and every header that it reads, from the rule that the compiler writes for make. */
async function inputsOf({ command, directory }: CompileCommand): Promise<string[]> {
  const rule = await output("sh", ["-c", command.replace(/ -o \S+ -c /, " -M ")], directory);
  const [, ...names] = rule.match(/(?:\\.|[^\s\\])+/g) ?? [];
  if (names.length === 0) throw new Error(`no dependencies came from: ${command}`);
  return names.map((name) => resolve(directory, name.replace(/\\(.)/g, "$1")));
}

async function tidy(file: string): Promise<void> {
  const forBrowser = file.startsWith("web/");
  const tree = forBrowser ? "build/wasm" : "build/sanitize";
  const path = resolve(file);
  const compile = commandsOf(tree).find((command) => command.file === path);
  if (!compile) throw new Error(`${file} is in no CMake target`);

  const stamp = `build/lint/tidy/${hash("sha256", path)}.json`;
  const last = existsSync(stamp) ? (JSON.parse(readFileSync(stamp, "utf8")) as Pass) : undefined;
  if (last && last.digest === digestOf(compile.command, last.inputs)) return;

  const inputs = await inputsOf(compile);
  const pass: Pass = { inputs, digest: digestOf(compile.command, inputs) };
  await output(clangTidy, ["--quiet", "-p", tree, ...(forBrowser ? await impliedFlagsOf("em++") : []), file]);
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, JSON.stringify(pass));
}

async function work(): Promise<void> {
  for (let file = queue.shift(); file; file = queue.shift()) {
    await tidy(file).catch((error: unknown) => {
      console.error((error as { stdout?: string }).stdout || String(error));
      process.exitCode = 1;
    });
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
