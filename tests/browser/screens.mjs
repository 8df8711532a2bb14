// The game's main screens, reached without reading a word. To add one, add its step to `screens`.
import { paste, play } from "./coach-support.mjs";
import { expect as quickExpect } from "./support.mjs";

// A review can take this long on a busy machine.
const expect = quickExpect.configure({ timeout: 60_000 });

/** Presses the first such button in the dialog on top, or else in the page. */
async function act(player, action, more = "") {
  await player.dialogReady();
  const place = (await player.dialog.count()) > 0 ? player.dialog.last() : player.html;
  await place.locator(`[data-action="${action}"]${more}`).first().dispatchEvent("click");
}

/** As Escape does. The page would hear of `close()` a task late, and a tool that returns to its review would lag. */
async function leave(player) {
  while ((await player.dialog.count()) > 0) await player.dialog.last().dispatchEvent("cancel");
}

async function openCoach(player) {
  await leave(player);
  await act(player, "coach");
  await expect(player.frame.locator("#coach")).toBeVisible();
}

async function choose(player, action) {
  await openCoach(player);
  await act(player, action);
}

const rated = (page, id) => expect(page.locator(`#${id}:not(.blank, [aria-busy="true"])`)).toBeVisible();

/** Each step goes on from the one before. `open` loads the page with a query, in the language under test. */
export const screens = {
  async offer({ player, page, open }) {
    await open("");
    await play(player, 4);
    await expect(page.locator("#offer button")).toBeVisible();
  },
  async lesson({ player, page }) {
    await act(player, "first-lesson");
    await expect(page.locator("#exercise")).toBeVisible();
  },
  misstep: ({ player }) => player.press("down"),
  async practice({ player, page }) {
    await choose(player, "practice");
    await expect(page.locator("#practice")).toBeVisible();
  },
  drill: ({ player }) => act(player, "practice-set", '[data-set="4"]'),
  verdict: ({ player }) => play(player, 4),
  async scenario({ player, page }) {
    await choose(player, "practice");
    await page.locator("#practice-scenarios button").nth(2).dispatchEvent("click");
  },
  async puzzle({ page, open }) {
    await open("puzzle=20270101");
    await expect(page.locator("#exercise")).toBeVisible();
  },
  async challenge({ page, open }) {
    await open("seed=1&beat=12000");
    await expect(page.locator("#challenge")).toBeVisible();
  },
  async beaten({ player }) {
    await play(player, 10_000);
    await player.expectState("over");
  },
  start: ({ open }) => open("seed=1"),
  help: ({ player }) => act(player, "open", '[data-dialog="help"]'),
  async settings({ player }) {
    await leave(player);
    await act(player, "open", '[data-dialog="settings"]');
  },
  async abandon({ player }) {
    await leave(player);
    await play(player, 70);
    await act(player, "new-game");
  },
  async over({ player }) {
    await leave(player);
    await play(player, 10_000);
    await player.expectState("over");
  },
  async share({ player, page }) {
    await act(player, "share");
    await expect(page.locator("#share")).toBeVisible();
  },
  async review({ player, page }) {
    await choose(player, "review");
    await expect(page.locator("#review-faults li").first()).toBeAttached();
    await expect(page.locator("#review-progress")).toBeHidden();
  },
  async demonstration({ player, page }) {
    await act(player, "show-me");
    await expect(page.locator("#show-forward")).toBeEnabled();
    await act(player, "show-forward");
  },
  async mistakes({ player }) {
    await choose(player, "review");
    await act(player, "mistakes");
  },
  revealed: ({ player }) => act(player, "mistakes-reveal"),
  async playback({ player }) {
    await choose(player, "review");
    await act(player, "playback");
  },
  async more({ player, page }) {
    await leave(player);
    await act(player, "more");
    await expect(page.locator("#more")).toBeVisible();
  },
  statistics: ({ player }) => act(player, "stats"),
  forget: ({ player }) => act(player, "stats-ask"),
  async backup({ player, page }) {
    await leave(player);
    await act(player, "more");
    await expect(page.locator("#more")).toBeVisible();
    await act(player, "backup");
    await expect(page.locator("#backup")).toBeVisible();
  },
  async menu({ player }) {
    await leave(player);
    await act(player, "new-game");
    await openCoach(player);
  },
  autoplay: ({ player }) => act(player, "watch"),
  async solve({ player, page }) {
    await act(player, "take-over");
    await paste(page, "1 2 3 4\n5 6 7 8\n1 0 3 3\n0 0 0 9");
    await rated(page, "solve-ratings");
  },
  async refusal({ page }) {
    await paste(page, "2 4 8 16\n2 4 8\n2 4 8 16\n2 4 8 16");
    await expect(page.locator("#solve-problem")).not.toBeEmpty();
  },
  problem: ({ open }) => open("board=aa65234712350123&seed=x"),
  async ratings({ player, page }) {
    await page.locator("#problem").dispatchEvent("click");
    await openCoach(player);
    await page.locator("#overlay-switch").check();
    await rated(page, "overlay-ratings");
  },
  async hint({ player, page }) {
    await act(player, "hint");
    await expect(page.locator("#play")).toHaveAttribute("data-hint", /./);
  },
  async won({ player }) {
    await player.press("left");
    await player.expectState("won");
  },
  async guided({ player, page, open }) {
    await open("seed=1&board=2301125247311462");
    await openCoach(player);
    await page.locator("#guided-switch").check();
    await expect(page.locator("#guided-text")).not.toBeEmpty();
  },
  async warning({ player, page }) {
    await player.expectEngine("ready");
    await expect(page.locator("#guided:not(.blind)")).toBeVisible();
    await player.press("up");
    await expect(page.locator("#guided-board")).toBeVisible();
  },
  async trainer({ player, page, open }) {
    await open("endgame=ba93876354010201&formation=perimeter");
    await expect(page.locator("#trainer")).toBeVisible();
    await player.press("right");
    await expect(page.locator("#trainer-chances")).toBeVisible();
  },
  async endgames({ player, page }) {
    await act(player, "endgame");
    await expect(page.locator("#endgames")).toBeVisible();
  },
  async exact({ player, page }) {
    await leave(player);
    await paste(page, "edc1ba9287130210");
    await expect(page.locator("#solve-endgame")).toBeVisible();
    await act(player, "endgame");
    await expect(page.locator("#exact")).toBeVisible();
  },
  async workshop({ player, page }) {
    await choose(player, "workshop");
    await expect(page.locator("#workshop")).toBeVisible();
    await page.locator("#workshop-depth").selectOption("1");
    await act(player, "workshop-rank");
    await expect(page.locator("#rank-report")).not.toBeEmpty();
  },
  async watch({ player, page }) {
    await act(player, "workshop-watch");
    await expect(page.locator("#watch")).toBeVisible();
    await act(player, "autoplay-toggle");
    await expect(page.locator("#watch-scores")).toBeVisible();
  },
};

/** Calls `look` with the name of each screen, while it is on show. */
export async function tourScreens(player, tag, look) {
  const { page } = player;
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The table is the same picture, and spares software WebGL.
  await page.route(/\/canvas\./, (route) => route.abort());
  page.on("dialog", (question) => question.accept());
  const open = async (query) => {
    await player.open(`?lang=${tag}&${query}`);
    await expect(page.locator(`html[lang="${tag}"]:not(.wordless)`)).toBeAttached();
  };
  for (const [name, step] of Object.entries(screens)) {
    await step({ player, page, open });
    await look(name);
  }
}
