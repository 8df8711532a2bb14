// The game as the browser's accessibility tree tells it.
import { nearlyWon, openFramed, test } from "./hosts.mjs";
import { expect } from "./support.mjs";

async function treeOf(page) {
  const cdp = await page.context().newCDPSession(page);
  const { nodes } = await cdp.send("Accessibility.getFullAXTree");
  await cdp.detach();
  return nodes.filter((node) => !node.ignored);
}

const has = (node, wanted) => node.properties.some(({ name, value }) => name === wanted && value.value);

/** The role and name of what has the focus. The page itself has it when it is lost. */
async function focusIn(page) {
  const node = (await treeOf(page)).findLast((candidate) => has(candidate, "focused"));
  return `${node.role.value} ${node.name.value}${has(node, "disabled") ? ", unavailable" : ""}`;
}

/** What the live regions hold. */
async function statusIn(page) {
  const nodes = await treeOf(page);
  const regions = nodes.filter((node) => node.role.value === "status").map((node) => node.nodeId);
  return nodes.flatMap((node) => (regions.includes(node.parentId) ? [node.name.value] : [])).join("");
}

test.use({ reducedMotion: "reduce" });

test("the same blocked move or hint twice changes the live region twice", async ({ player, page }) => {
  await player.open("?seed=1&board=1200000000000000");
  for (const [key, said] of Object.entries({ left: /^Cannot move left\.\s?$/, h: /^Hint: \w+\b/ })) {
    for (let press = 0; press < 3; press++) {
      const before = await statusIn(page);
      await player.press(key);
      await expect.poll(() => statusIn(page)).not.toBe(before);
      expect(await statusIn(page)).toMatch(said);
    }
  }
});

test("the focus is never lost, in any state @long", async ({ player, page }) => {
  const step = async (keys, focus) => {
    await player.dialogReady();
    await player.press(...keys);
    await expect.poll(() => focusIn(page), keys.join(" ")).toBe(focus);
  };
  await player.open(`?seed=1&board=${nearlyWon}`);
  await step(["left"], "button Keep playing");
  await step(["Escape"], "button Keep playing");
  await step(["u"], "group Game");
  await player.button("Undo").focus();
  await step(["down", "Enter"], "button Undo, unavailable");

  await player.open(`?seed=1&board=${nearlyWon}`);
  await step(["left"], "button Keep playing");
  await step(["Enter"], "group Game");

  await player.open("?seed=1&board=0345678934566789");
  await step(["Tab", "Tab", "Enter"], "heading No More Moves");
  await step(["Shift+Tab", "Escape"], "button Move left, unavailable");

  await player.open("?seed=1&board=0345678934566789");
  await step(["left"], "button Play again");
  await player.button("Share").focus();
  await step(["Enter"], "button Close");
  await step(["Enter"], "button Share");
  await player.button("Play again").focus();
  await step(["Enter"], "group Game");
  await expect.poll(() => statusIn(page)).toMatch(/^Practice game\./);

  await player.open();
  await player.playRounds(72);
  await player.button("New game").focus();
  await step(["Enter"], "button Cancel");
  await step(["Tab", "Enter"], "button New game");

  await page.route("**/game.*.js", (route) => route.abort());
  await player.open();
  await page.unrouteAll();
  await step(["Tab"], "button Retry");
  await step(["Enter"], "group Game");
  await player.expectState("playing");
});

test("a host's pause and its end are announced", async ({ page, hosts }) => {
  const game = await openFramed(page, hosts.publishFrame());
  await page.evaluate('send("pause")');
  await expect(game.locator("#status")).toHaveText("Paused.");
  await page.evaluate('send("resume")');
  await expect(game.locator("#status")).toHaveText("Resumed.");
});
