import { expectedVerdict } from "../node/support/games.mjs";
import { watchMemory } from "./page-memory.ts";
import { expect, keys, Player, test } from "./support.mjs";

test.use({ paints: true });

const actions = Number(process.env.MONKEY_ACTIONS ?? 400);
const checkpoints = Math.max(4, Math.round(actions / 1000));

function seededRandom(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Runs in the host page: keeps only what the checks need, so that the test's own memory stays flat too. */
function listenToGame() {
  const heard = (window.heard = { playing: false, outOfTurn: 0, bestFell: 0, best: 0, games: 0 });
  window.tell = (message) => frames[0].postMessage({ source: "twenty48", ...message }, "*");
  addEventListener("message", ({ data }) => {
    if (data.type === "start" || data.type === "stop") {
      if (heard.playing === (data.type === "start")) heard.outOfTurn++;
      heard.playing = data.type === "start";
    }
    if (data.best < heard.best) heard.bestFell++;
    heard.best = data.best ?? heard.best;
    if (data.type === "over") heard.games++;
    heard[data.type] = data;
  });
}

/** Runs in the frame: the middle of the nth control that could be pressed now. */
function findControl(choice) {
  const reachable = [...document.querySelectorAll("button, input[type=checkbox]")].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    const leavesThePage = control.matches("#solve-open, [data-action=share-save]");
    return control.contains(document.elementFromPoint(...point)) && !leavesThePage ? [point] : [];
  });
  return reachable[choice % reachable.length];
}

/** Real key events, sent without waiting for a frame after each. `settled` waits for them all. */
async function quickKeyboard(page) {
  const cdp = await page.context().newCDPSession(page);
  const named = { Escape: 27, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
  const sent = [];
  return {
    press(key) {
      const capital = key.toUpperCase();
      const event = {
        key,
        code: key in named ? key : `${/\d/.test(key) ? "Digit" : "Key"}${capital}`,
        windowsVirtualKeyCode: named[key] ?? capital.charCodeAt(0),
        modifiers: /^[A-Z]$/.test(key) ? 8 : 0,
      };
      const down = key in named ? { type: "rawKeyDown" } : { type: "keyDown", text: key };
      for (const part of [down, { type: "keyUp" }])
        sent.push(cdp.send("Input.dispatchKeyEvent", { ...event, ...part }));
    },
    settled: () => Promise.all(sent.splice(0)),
  };
}

test.use({ hasTouch: true });

test(`${actions} random actions leave the table, the canvas and the core in agreement @long`, async ({
  page,
  site,
}) => {
  test.setTimeout(90_000 + actions * 100);
  const random = seededRandom(Number(process.env.MONKEY_SEED ?? 1));
  const pick = (choices) => choices[random(choices.length)];
  const measureMemory = await watchMemory(page);
  const body = `<body style="margin:0"><iframe src="./?seed=1" allow="fullscreen 'none'" style="border:0" width="360" height="600"></iframe>`;
  await page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}host`);
  await page.evaluate(listenToGame);
  const player = new Player(page, site, page.frames()[1]);
  const keyboard = await quickKeyboard(page);
  const tell = (message) => page.evaluate((sent) => window.tell(sent), message);
  await player.loaded();
  await player.chooseFromCoach("Solve a position");

  async function act() {
    const roll = random(100);
    if (roll < 66) return keyboard.press(pick([...Object.values(keys), "w", "a", "s", "d"]));
    if (roll < 72) return keyboard.press(pick(["h", "u", "z", "H", "2"]));
    if (roll < 82) return keyboard.press("Escape");
    await keyboard.settled();
    if (roll < 86) return player.swipe(pick(Object.keys(keys)));
    if (roll < 92) return page.mouse.click(...((await player.frame.evaluate(findControl, random(1000))) ?? [5, 5]));
    if (roll < 96) return tell({ type: "resume" });
    const type = pick(["pause", "getState", "mute", "newGame", "load", "nonsense", 7]);
    const saved = await page.evaluate(() => window.heard.save?.data);
    return tell({
      type,
      muted: pick([true, false, "no"]),
      seed: pick([1, -1, "2", 0.5, null]),
      data: pick([saved, "{"]),
    });
  }

  async function expectAgreement() {
    await keyboard.settled();
    await player.setTabHidden(true);
    await tell({ type: "resume" });
    await player.frame.evaluate(() => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));
    const board = await player.board();
    await page.evaluate(() => (delete window.heard.state, window.tell({ type: "getState" })));
    await page.waitForFunction(() => window.heard.state);
    const heard = await page.evaluate(() => window.heard);
    expect(heard).toMatchObject({ outOfTurn: 0, bestFell: 0 });
    expect(heard.state).toMatchObject({
      board,
      score: await player.figure("score"),
      best: await player.figure("best"),
    });
    await player.expectPictureToMatchTable();
    if (heard.over) {
      expect(expectedVerdict(heard.over.record)).toMatchObject({ score: heard.over.score, moves: heard.over.moves });
    }
    await player.setTabHidden(false);
  }

  const memory = [];
  for (let checkpoint = 0; checkpoint < checkpoints; checkpoint++) {
    for (let action = 0; action < actions / checkpoints; action++) await act();
    await expectAgreement();
    memory.push(await measureMemory());
    if (process.env.MONKEY_ACTIONS) console.log(JSON.stringify({ checkpoint, ...memory.at(-1) }));
  }

  // The first half is for code to be compiled and every panel to be opened.
  const [warm, last] = [memory[(checkpoints / 2 - 1) | 0], memory.at(-1)];
  if (process.env.MONKEY_ACTIONS) console.log({ games: await page.evaluate(() => window.heard.games) });
  expect(last.heapBytes - warm.heapBytes).toBeLessThan(1_000_000);
  expect(last.wasmBytes).toBe(warm.wasmBytes);
  expect(last.nodes - warm.nodes).toBeLessThan(300);
  expect(last.listeners - warm.listeners).toBeLessThan(30);
});
