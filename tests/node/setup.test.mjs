// The set-up scripts, on a machine of stand-in programs that only note how they were called.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "../browser/chromium.ts";
import { root, run, scratchFolder } from "./support/command.mjs";

const realPrograms = ["bash", "dirname", "env", "grep", "mkdir", "chmod", "true"];
const fakeConda = 'mkdir -p "$4/conda-meta"';

function machine(t) {
  const home = scratchFolder(t);
  const [bin, calls] = [join(home, "bin"), join(home, "calls")];
  mkdirSync(bin);
  writeFileSync(calls, "");
  for (const name of realPrograms) symlinkSync(findProgram(name), join(bin, name));
  const start = (words, env) => run(words, { cwd: root, env: { PATH: bin, HOME: home, ...env } });
  return {
    home,
    add(name, script = "", folder = bin) {
      const text = `#!/bin/sh\necho "${name} $*" >>'${calls}'\n${script}\n`;
      writeFileSync(join(folder, name), text, { mode: 0o755 });
      return join(folder, name);
    },
    callsOf: (name) =>
      readFileSync(calls, "utf8")
        .split("\n")
        .filter((line) => line.startsWith(`${name} `)),
    setup: (words, env) => start(["scripts/setup", ...words], env),
    installBrowsers: (env) =>
      start(
        [
          "bash",
          "--norc",
          "-euc",
          "source scripts/lib/env.sh; source scripts/lib/browsers.sh; log=$HOME/log; install_browsers",
        ],
        env,
      ),
  };
}

for (const variable of ["MAMBA_EXE", "CONDA_EXE"]) {
  test(`the installer that ${variable} names is used, and only once`, (t) => {
    const { add, callsOf, home, setup } = machine(t);
    const env = { [variable]: add("my installer", fakeConda, home) };
    for (let round = 0; round < 2; round++) assert.equal(setup(["--libraries"], env).status, 0);
    assert.equal(callsOf("my installer").length, 1);
    assert.match(callsOf("my installer")[0], /create .*--channel conda-forge cli11=/);
  });
}

test("a variable that names nothing gives way to a program on PATH", (t) => {
  const { add, callsOf, home, setup } = machine(t);
  add("mamba", fakeConda);
  assert.equal(setup(["--libraries"], { MAMBA_EXE: join(home, "gone") }).status, 0);
  assert.equal(callsOf("mamba").length, 1);
});

test("without an installer, the message says how to get one, and nothing is downloaded", (t) => {
  const { add, callsOf, setup } = machine(t);
  add("uname", "echo Linux x86_64");
  for (const name of ["curl", "wget"]) add(name);
  const { status, stderr } = setup([]);
  assert.equal(status, 1);
  assert.match(stderr, /needs micromamba, mamba or conda[^]*MAMBA_EXE[^]*https:.*micromamba-installation/);
  assert.deepEqual([...callsOf("curl"), ...callsOf("wget")], []);
});

test("a platform that the pinned toolchain lacks is named before anything is installed", (t) => {
  const { add, callsOf, setup } = machine(t);
  add("uname", "echo Linux aarch64");
  add("micromamba", fakeConda);
  const { status, stderr } = setup([]);
  assert.equal(status, 1);
  assert.match(stderr, /this is Linux aarch64[^]*Put Emscripten [\d.]+ or later on PATH/);
  assert.deepEqual(callsOf("micromamba"), []);
});

test("browsers that are there are used as they are", (t) => {
  const { add, callsOf, installBrowsers } = machine(t);
  for (const name of ["firefox", "WebKitWebDriver", "Xvfb", "apt-get"]) add(name);
  assert.deepEqual(installBrowsers({ CHROMIUM: "/opt/chrome" }), { status: 0, stdout: "", stderr: "" });
  assert.deepEqual(callsOf("apt-get"), []);
});

for (const [lack, programs] of Object.entries({
  "apt-get": { id: "echo 0" },
  sudo: { id: "echo 1000", "apt-get": "" },
  "leave to use sudo": { id: "echo 1000", "apt-get": "", sudo: "exit 1" },
})) {
  test(`without ${lack}, a missing browser is named with how to get it`, (t) => {
    const { add, callsOf, installBrowsers } = machine(t);
    for (const [name, script] of Object.entries({ ...programs, chromium: "", firefox: "", Xvfb: "" }))
      add(name, script);
    const { status, stderr } = installBrowsers();
    assert.equal(status, 0);
    assert.match(
      stderr,
      /^twenty48: WebKit is missing, so its test is skipped.\n.*webkit2gtk-driver\n.*WebKitWebDriver.*\n$/,
    );
    assert.deepEqual(callsOf("apt-get"), []);
  });
}

test("apt-get installs what is missing, and one that it lacks does not stop the others", (t) => {
  const { add, callsOf, installBrowsers } = machine(t);
  add("id", "echo 1000");
  add("sudo", 'shift; exec "$@"');
  add("apt-get", '[ "$3" = xvfb ] && : >"$PATH/Xvfb" && chmod +x "$PATH/Xvfb"');
  for (const name of ["google-chrome", "WebKitWebDriver"]) add(name);
  const { status, stderr } = installBrowsers();
  assert.equal(status, 0);
  assert.deepEqual(callsOf("apt-get"), ["apt-get update", "apt-get install -y firefox-esr", "apt-get install -y xvfb"]);
  assert.deepEqual(stderr.match(/\w+(?= is missing)/g), ["Firefox"]);
});

test("a plain CMake build finds the libraries in the cache, or says how to get them", (t) => {
  const tree = scratchFolder(t);
  const configure = (env) =>
    run(
      [
        "cmake",
        "-S",
        root,
        "-B",
        tree,
        "-DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF",
        "-DCMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH=OFF",
        "-GNinja",
        `-DCMAKE_MAKE_PROGRAM=${findProgram("ninja")}`,
        `-DCMAKE_CXX_COMPILER=${findProgram("c++", "clang++")}`,
      ],
      { env: { ...process.env, ...env } },
    );
  const without = configure({ TWENTY48_CACHE: join(tree, "none") });
  assert.equal(without.status, 1);
  assert.match(without.stderr, /libcli11-dev nlohmann-json3-dev[^]*scripts\/setup --libraries/);
  const { status, stderr } = configure({});
  assert.equal(status, 0, stderr);
});
