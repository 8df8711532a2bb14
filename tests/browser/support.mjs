import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { listen, staticFiles } from "../../shell/package/server.ts";

export { expect };

export const keys = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };

/** The game as a player meets it, in a page or a frame. */
export class Player {
  constructor(page, site, frame = page) {
    Object.assign(this, { page, site, frame });
    this.html = frame.locator("html");
    this.status = frame.locator("#status");
    this.dialog = frame.locator("dialog[open]");
  }

  async open(suffix = "?seed=1") {
    await this.page.goto(this.site + suffix);
    await this.loaded();
    return this;
  }

  loaded = () => expect(this.html).not.toHaveAttribute("data-state", "loading");
  expectState = (state) => expect(this.html).toHaveAttribute("data-state", state);
  expectEngine = (state) => expect(this.html).toHaveAttribute("data-engine", state, { timeout: 30_000 });
  /** A dialog ignores stray keys at first. Clicks wait for this by themselves. */
  dialogReady = () => expect(this.frame.locator("dialog[open][data-arriving]")).toHaveCount(0);
  button = (name) => this.frame.getByRole("button", { name, exact: true });
  dialogButton = (name) => this.dialog.last().getByRole("button", { name, exact: true });

  async board() {
    const cells = await this.frame.locator("#board td").allTextContents();
    return cells.map((text) => (text === "empty" ? 0 : Math.log2(Number(text))).toString(18)).join("");
  }

  async figure(id) {
    return Number((await this.frame.locator(`#${id}`).textContent()).replaceAll(",", ""));
  }

  async press(...names) {
    for (const name of names) await this.page.keyboard.press(keys[name] ?? name);
  }

  /** Left, down, right, down, and so on: a game that lasts. */
  async playRounds(presses) {
    for (let press = 0; press < presses; press++) await this.press(["left", "down", "right", "down"][press % 4]);
  }

  async chooseFromCoach(name) {
    await this.button("Coach").click();
    await this.dialog.getByRole("button", { name }).click();
  }

  async chooseFromMore(name) {
    await this.button("More").click();
    await this.dialog.getByRole("button", { name }).click();
  }

  /** A headless browser's tabs are never really hidden. */
  setTabHidden(value) {
    return this.frame.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  }

  async centre() {
    const box = await this.frame.locator("#board").boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** A real touch event, with each finger given as an offset from the board's centre. */
  async touch(type, ...fingers) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    if (type === "touchStart") this.touchOrigin = await this.centre();
    const { x, y } = this.touchOrigin;
    const touchPoints = fingers.map(([right, down], id) => ({ x: x + right, y: y + down, id }));
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(direction) {
    const [right, down] = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }[direction];
    await this.touch("touchStart", [0, 0]);
    for (const distance of [30, 60]) await this.touch("touchMove", [right * distance, down * distance]);
    await this.touch("touchEnd");
  }

  /** A finger through these offsets from the board's centre, stamped as a 60 Hz screen would, whatever the load. */
  async trace(path) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    const { x, y } = await this.centre();
    const start = Date.now() / 1000;
    for (const [index, [right, down]] of path.entries()) {
      const event = { touchPoints: [{ x: x + right, y: y + down }], timestamp: start + index / 60 };
      await this.cdp.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", ...event });
    }
    const timestamp = start + path.length / 60;
    await this.cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }

  /** What is on the screen where the board is. `at` takes shares of the side and gives "#rrggbb". */
  async pixels(selector = "#play") {
    const image = PNG.sync.read(await this.page.screenshot({ clip: await this.frame.locator(selector).boundingBox() }));
    const at = (across, down) => {
      const start = 4 * (Math.floor(down * image.height) * image.width + Math.floor(across * image.width));
      return `#${image.data.subarray(start, start + 3).toString("hex")}`;
    };
    return { image, at };
  }

  /** Waits until every cell on the screen has the colour of the tile that the table names. */
  async expectPictureToMatchTable() {
    const expected = await this.frame.locator("#board td").evaluateAll((cells) => {
      const hex = (channel) => Number(channel).toString(16).padStart(2, "0");
      return cells.map((cell) => `#${getComputedStyle(cell).backgroundColor.match(/\d+/g).map(hex).join("")}`);
    });
    const seen = async () => {
      const { at } = await this.pixels();
      return expected.map((_, cell) => at(0.134 + 0.244 * (cell % 4), 0.054 + 0.244 * Math.floor(cell / 4)));
    };
    await expect.poll(seen).toEqual(expected);
  }
}

function withoutWebGl() {
  delete HTMLCanvasElement.prototype.transferControlToOffscreen;
  HTMLCanvasElement.prototype.getContext = () => null;
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = createServer(staticFiles("dist"));
      await use(await listen(server, { port: 0 }));
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],

  // Software WebGL doubles a test's work. So only `scripts/test --all` paints in the tests that do not look at a canvas.
  paints: [Boolean(process.env.TWENTY48_TEST_ALL), { option: true }],

  // An uncaught error in any page fails the test.
  context: async ({ context, paints }, use, { tags }) => {
    if (!paints && !tags.includes("@canvas")) await context.addInitScript(withoutWebGl);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error()));
    await use(context);
    expect(errors).toEqual([]);
  },

  player: ({ page, site }, use) => use(new Player(page, site)),
});

/** Any reasons may follow. */
export function hintText(direction, remark) {
  return new RegExp(`^Hint: ${direction}${remark ? ` \\(${remark}\\)` : ""}(\\. |\\s?$)`);
}
