// The system's Firefox and WebKitGTK behind one small interface. Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram, lookUpProgram } from "./chromium.ts";
import { startSite } from "./hosts.mjs";

const programs = { Firefox: ["firefox-esr", "firefox"], WebKit: ["WebKitWebDriver"] };

/** The program that this machine lacks to drive the browser, if any. */
export function missingFor(name) {
  return [programs[name], ["Xvfb"]].find((names) => !lookUpProgram(...names))?.at(-1);
}

/** Neither browser has WebGL without a display, even when headless. */
async function startDisplay() {
  const words = ["-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"];
  const server = spawn(findProgram("Xvfb"), words, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  return { env: { ...process.env, DISPLAY: `:${String(number).trim()}` }, stop: () => server.kill() };
}

async function firefox(env) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram(...programs.Firefox),
    env,
    defaultViewport: { width: 900, height: 800 },
    // Automation turns this off, and file:// would then allow more than it does for a player.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
  const page = await browser.newPage();
  let frame;
  return {
    async open(url) {
      await page.goto(url);
      frame = page.frames().at(-1);
    },
    evaluate: (script) => frame.evaluate(script),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

const webDriverKeys = { ArrowLeft: "\ue012", ArrowUp: "\ue013", ArrowRight: "\ue014", ArrowDown: "\ue015" };

async function webKit(env) {
  const { url, close: freePort } = await startSite();
  freePort();
  const driver = spawn(findProgram(...programs.WebKit), [`--port=${new URL(url).port}`], { env, stdio: "ignore" });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(url + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await expect(() => call("status")).toPass({ timeout: 20_000 });
    session = `session/${(await call("session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  const evaluate = (script) => call(`${session}/execute/sync`, { script: `return ${script}`, args: [] });
  const act = (type, actions) => call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    async open(address) {
      await call(`${session}/url`, { url: address });
      if (await evaluate("frames.length")) await call(`${session}/frame`, { id: 0 });
    },
    evaluate,
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: webDriverKeys[key] ?? key })),
      ),
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
    close: () => call(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}

/** Runs `use` with the browser, and ends every process that it took. */
export async function withBrowser(name, use) {
  const display = await startDisplay();
  let browser;
  try {
    browser = await { Firefox: firefox, WebKit: webKit }[name](display.env);
    await use(browser);
  } finally {
    await browser?.close();
    display.stop();
  }
}
