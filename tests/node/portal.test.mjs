import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { decode, encode } from "../../examples/records.ts";
import { root, startServer } from "./support/command.mjs";
import { expectedVerdict, foreignReplay, randomRecord } from "./support/games.mjs";

test("the example portal's leaderboard", async (t) => {
  const url = await startServer(t, [process.execPath, join(root, "examples/portal/start.ts")]);
  const post = (path, body) => fetch(`${url}api/${path}`, { method: "POST", body });
  const issueSeed = async () => (await (await post("seeds")).json()).seed;
  const submit = async (record, more) => (await post("scores", JSON.stringify({ record, ...more }))).json();
  const scores = async () => (await fetch(`${url}api/scores`)).json();

  await t.test("never ranks practice, autoplay, other sites' replays, chosen seeds or damaged records", async () => {
    const seed = await issueSeed();
    assert.match((await submit(randomRecord({ seed, start: "gg00000000000000" }))).error, /practice/);
    assert.match((await submit(randomRecord({ seed, help: 2 }))).error, /autoplay/);
    assert.match((await submit(foreignReplay)).error, /another site/);
    assert.match((await submit(randomRecord({ seed: (seed + 1) >>> 0 }))).error, /not issued/);
    assert.match((await submit(randomRecord({ seed }).slice(0, -12))).error, /truncated/);
    assert.deepEqual(await scores(), []);
  });

  await t.test("takes the score from the replay, once for a seed", async () => {
    const seed = await issueSeed();
    const record = randomRecord({ seed, help: 1 });
    const { score, maxTile } = expectedVerdict(record);
    assert.deepEqual(await submit(record, { name: " Ada ", score: 999_999 }), { score, rank: 1 });
    assert.match((await submit(randomRecord({ seed, undoEvery: 5 }))).error, /has been used/);
    assert.deepEqual(await scores(), [{ name: "Ada", score, maxTile, assisted: true }]);
  });

  await t.test("gives a score that is sent again its rank, and lists it once", async () => {
    const [earlier] = await scores();
    const record = randomRecord({ seed: await issueSeed() });
    const { score } = expectedVerdict(record);
    const answer = { score, rank: score > earlier.score ? 1 : 2 };
    for (const name of ["Bo", "Bo", "Cy"]) assert.deepEqual(await submit(record, { name }), answer);
    assert.deepEqual((await scores()).map(({ name }) => name).sort(), ["Ada", "Bo"]);
  });

  await t.test("refuses an unfinished game, and takes it once it is finished", async () => {
    const before = await scores();
    const record = randomRecord({ seed: await issueSeed() });
    const game = decode(record);
    for (const actions of [[], game.actions.slice(0, -1)]) {
      assert.match((await submit(encode({ ...game, actions }))).error, /not finished/);
    }
    assert.deepEqual(await scores(), before);
    assert.equal((await submit(record)).score, expectedVerdict(record).score);
    assert.equal((await scores()).length, before.length + 1);
  });

  await t.test("lists the ten best, highest first", async () => {
    const all = (await scores()).map((entry) => entry.score);
    while (all.length < 13) all.push((await submit(randomRecord({ seed: await issueSeed() }))).score);
    const listed = (await scores()).map((entry) => entry.score);
    assert.deepEqual(listed, all.sort((a, b) => b - a).slice(0, 10));
  });

  await t.test("refuses a malformed or oversized request", async () => {
    for (const body of ["{", "null", '{"record":5}', '{"record":"","name":[]}']) {
      assert.equal((await post("scores", body)).status, 400);
    }
    assert.equal((await post("scores", " ".repeat((1 << 20) + 1))).status, 413);
  });
});
