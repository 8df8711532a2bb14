import { boardIn, clickInto, nearlyOver, openFramed, test, untilPlaying, watchErrors } from "./hosts.mjs";
import { expect } from "./support.mjs";

const definition = '<script type="module" src="/element.js"></script>';
const stateOf = (element) => element.evaluate((game) => game.getState());

test("the manual's example plays, with a call that comes before ready", async ({ page, hosts }) => {
  const errors = watchErrors(page);
  const game = await openFramed(page, hosts.publishExample("The element"));
  await expect.poll(() => boardIn(game)).toBe("0010000000010000");
  await expect(game.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(game.locator("[data-feature=share]")).toHaveCount(0);

  await page.locator("twenty48-game").evaluate((element) => element.focus());
  await expect(game.locator("#notice")).not.toContainText("keyboard");
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.locator("output")).toHaveText("8 points in 4 moves");
  expect(errors).toEqual([]);
});

test("two on one page do not cross, and neither hears a stranger", async ({ page, hosts }) => {
  await page.goto(
    hosts.publish(`
      <script>
        const events = [];
        for (const type of ["over", "win"]) addEventListener(type, ({ target, detail }) => events.push([target.id, type, detail.score]));
      </script>${definition}
      <twenty48-game id="one" src="${hosts.game}" board="${nearlyOver}" sandbox="allow-scripts" style="height: 320px"></twenty48-game>
      <twenty48-game id="two" src="${hosts.game}" seed="42" sandbox="allow-scripts" style="height: 320px"></twenty48-game>`),
  );
  const [one, two] = [page.locator("#one"), page.locator("#two")];
  await untilPlaying(two.frameLocator("iframe"));
  await two.evaluate((game) => game.pause());
  await page.evaluate(() => postMessage({ source: "twenty48", type: "win", score: 1 }, "*"));
  await clickInto(await untilPlaying(one.frameLocator("iframe")));
  await page.keyboard.press("ArrowLeft");

  expect(await stateOf(one)).toMatchObject({ state: "over", practice: true });
  expect(await stateOf(two)).toMatchObject({ state: "paused", board: "0010000000010000" });
  expect(await page.evaluate("events")).toEqual([["one", "over", 16]]);
});

test("properties are attributes, and only a real change loads the game afresh", async ({ page, hosts }) => {
  await page.goto(
    hosts.publish(`
      <twenty48-game></twenty48-game>
      <script>
        let loads = 0;
        addEventListener("ready", () => loads++);
        Object.assign(document.querySelector("twenty48-game"), { src: "${hosts.game}?hide=undo", seed: 42 });
      </script>${definition}`),
  );
  const element = page.locator("twenty48-game");
  const history = await page.evaluate("history.length");
  expect((await stateOf(element)).board).toBe("0010000000010000");
  expect(await element.evaluate((game) => [game.seed, game.getAttribute("seed"), game.board])).toEqual([
    42,
    "42",
    null,
  ]);
  await element.evaluate((game) => void (game.seed = 42));
  await stateOf(element);
  expect(await page.evaluate("loads")).toBe(1);

  // The question is asked of the old frame, and answered by the new.
  const state = await element.evaluate((game, board) => {
    const answer = game.getState();
    Object.assign(game, { seed: null, board, theme: "dark&origin=x" });
    return answer;
  }, nearlyOver);
  expect(state.board).toBe(nearlyOver);
  expect(await page.evaluate("[loads, history.length]")).toEqual([2, history]);
  const query = new URL(await page.locator("iframe").getAttribute("src")).searchParams;
  expect(Object.fromEntries(query)).toEqual({
    hide: "undo",
    origin: hosts.portalOrigin,
    board: nearlyOver,
    theme: "dark&origin=x",
  });

  await element.evaluate((game) => document.body.prepend(game));
  expect((await stateOf(element)).board).toBe(nearlyOver);
  await expect(page.locator("iframe")).toHaveCount(1);
});

test("an error is an event of the element alone, under a strict policy of the host's", async ({ page, hosts }) => {
  const errors = watchErrors(page);
  const policy = `default-src 'none'; img-src data:; script-src 'self'; frame-src ${new URL(hosts.game).origin}`;
  await openFramed(
    page,
    hosts.publish(`<meta http-equiv="Content-Security-Policy" content="${policy}">${definition}
      <twenty48-game src="${hosts.game}"></twenty48-game>`),
  );
  const heard = await page.locator("twenty48-game").evaluate(async (game) => {
    const messages = [];
    addEventListener("error", () => messages.push("on the window"));
    game.addEventListener("error", ({ detail }) => messages.push(detail.message));
    game.newGame(-1);
    await game.getState();
    return messages;
  });
  expect(heard).toEqual([expect.stringContaining("seed")]);
  expect((await page.locator("iframe").boundingBox()).height).toBe(600);
  expect(errors).toEqual([]);
});

test("a wrong src is an error, and a change during play keeps start, stop and a pause in order", async ({
  page,
  hosts,
}) => {
  await page.clock.install();
  await page.goto(
    hosts.publish(`
      <script>
        const events = [];
        for (const type of ["start", "stop", "error"]) document.addEventListener(type, () => events.push(type), true);
      </script>${definition}<twenty48-game src="${hosts.game.replace("index", "missing")}"></twenty48-game>`),
  );
  const element = page.locator("twenty48-game");
  const change = (changes) => element.evaluate((game, values) => void Object.assign(game, values), changes);
  const events = () => page.clock.fastForward(5000).then(() => page.evaluate("events.join(' ')"));
  await expect.poll(events).toBe("error");
  await change({ src: "https://" });
  await expect.poll(events).toBe("error error");

  await page.evaluate("events.length = 0");
  const game = page.frameLocator("iframe");
  for (const changes of [{ src: hosts.game }, { lang: "en" }]) {
    await change(changes);
    await clickInto(await untilPlaying(game));
    await page.keyboard.press("ArrowLeft");
    await stateOf(element);
  }
  await element.evaluate((game) => game.pause());
  await change({ theme: "dark" });
  expect((await stateOf(element)).state).toBe("paused");
  await page.clock.fastForward(60_000);
  expect(await events()).toBe("start stop start stop");
  expect(await page.locator("iframe").getAttribute("src")).toContain("lang=en");
});

test("the engine of the npm package loads in a page", async ({ page, hosts }) => {
  await page.goto(hosts.publish(""));
  const answers = await page.evaluate(`import("/index.js").then(({ load }) => load()).then((engine) => [
    engine.slide("1122000000000000", "left").points,
    engine.hint("1234000000000000").best,
    engine.verify("t48v1-42-0-n-6-Fr02-03c1c955").score,
  ])`);
  expect(answers).toEqual([12, "down", 8]);
});

test("it keeps the saves unless it is told not to", async ({ page, hosts }) => {
  for (const [attribute, keys] of [
    ['storage=""', []],
    ["", ["twenty48-game"]],
  ]) {
    const html = `${definition}<twenty48-game src="${hosts.game}" seed="42" sandbox="allow-scripts" ${attribute}></twenty48-game>`;
    await clickInto(await openFramed(page, hosts.publish(html)));
    const saved = await page.evaluateHandle(() => ({
      once: new Promise((done) => addEventListener("save", () => done())),
    }));
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await saved.evaluate(({ once }) => once);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(keys);
  }
});
