import { expect, test } from "./support.mjs";

test("a game starts with two tiles, and a seed gives the game that the C++ tests expect @canvas", async ({
  player,
}) => {
  await player.open("?seed=2048");
  await player.expectState("playing");
  expect(await player.board()).toBe("0010100000000000");
  expect(await player.figure("score")).toBe(0);
  await expect(player.status).toHaveText("New game. 2 at row 1, column 3; 2 at row 2, column 1.");
  await player.expectPictureToMatchTable();
});

test("a move merges, scores, spawns and is announced; a blocked one does nothing", async ({ player }) => {
  await player.open("?seed=1&board=1122111000000000");
  await player.press("up");
  expect(await player.figure("score")).toBe(8);
  await player.press("u", "left");
  const board = await player.board();
  expect(board).toMatch(/^23..21/);
  expect(board.replaceAll("0", "")).toHaveLength(5);
  expect(await player.figure("score")).toBe(16);
  await expect(player.status).toHaveText(/^Moved left\. Made 8, 4, 4\. Score 16\. New [24] at row \d, column \d\.$/);
  await player.expectPictureToMatchTable();

  await player.open("?seed=1&board=1200000000000000");
  await player.press("left");
  expect(await player.board()).toBe("1200000000000000");
  await expect(player.status).toHaveText("Cannot move left.");
  await expect(player.button("Undo")).toBeDisabled();
});

test("Undo goes back one move, and the move then repeats its spawn", async ({ player }) => {
  await player.open("?seed=5&board=0011000000000000");
  await player.press("left");
  const after = await player.board();
  await player.button("Undo").click();
  expect(await player.board()).toBe("0011000000000000");
  expect(await player.figure("score")).toBe(0);
  await expect(player.button("Undo")).toBeDisabled();
  await player.expectPictureToMatchTable();
  await player.press("left");
  expect(await player.board()).toBe(after);
});

test("making 2048 shows a result, and after Close waits for Keep playing", async ({ player }) => {
  await player.open("?seed=1&board=aa000000aa000000");
  await player.press("left");
  await player.expectState("won");
  await expect(player.dialog).toContainText("You made 2048!");
  await player.button("Close").click();
  const board = await player.board();
  await player.press("down");
  expect(await player.board()).toBe(board);
  await player.expectState("won");
  await expect(player.button("Keep playing")).toBeFocused();
  await player.button("Keep playing").click();
  await player.press("down");
  expect(await player.board()).toContain("c");
  await player.expectState("playing");
});

test("after Undo, making 2048 again shows nothing", async ({ player }) => {
  await player.open("?seed=1&board=aa00000000000000");
  await player.press("left");
  await player.dialogReady();
  await player.press("Escape", "u", "left");
  expect(await player.board()).toMatch(/^b/);
  await player.expectState("playing");
  await expect(player.dialog).toHaveCount(0);
});

test("a move that wins and ends the game says both", async ({ player }) => {
  await player.open("?seed=1&board=aa56345645675678");
  await player.press("left");
  await player.expectState("over");
  await expect(player.dialog).toContainText("You made 2048! No More Moves");
  await expect(player.button("Keep playing")).toHaveCount(0);
  await player.button("Play again").click();
  await player.expectState("playing");
  expect(await player.board()).toBe("aa56345645675678");
});

test("a full board with a pair is alive; No More Moves can be closed to see the board", async ({ player }) => {
  await player.open("?seed=1&board=3356456756786789");
  await player.expectState("playing");
  await player.press("left", "up");
  await player.expectState("playing");
  await player.open("?seed=1&board=0345456756786789");
  await player.press("left");
  await expect(player.dialog).toContainText("No More Moves");
  await player.button("Close").click();
  await player.expectState("over");
  await expect(player.button("Undo")).toBeDisabled();
  await player.expectPictureToMatchTable();
});

test("New game asks only about a long game @long", async ({ player }) => {
  await player.open();
  await player.playRounds(8);
  await player.button("New game").click();
  expect(await player.figure("score")).toBe(0);

  await player.open();
  await player.playRounds(72);
  const board = await player.board();
  await player.button("New game").click();
  await player.button("Cancel").click();
  expect(await player.board()).toBe(board);
  await player.button("New game").click();
  await player.button("Start over").click();
  expect(await player.figure("score")).toBe(0);
  await player.expectState("playing");
});

test("the best score persists; the board and practice scores do not", async ({ player, page }) => {
  await player.open();
  const start = await player.board();
  await player.playRounds(12);
  const score = await player.figure("score");
  expect(score).toBeGreaterThan(0);
  await player.open("?board=9900000000000000");
  await player.press("left");
  await player.open();
  expect(await player.board()).toBe(start);
  expect(await player.figure("best")).toBe(score);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "twenty48:best": String(score) });
});

test("a dialog or a hidden tab pauses input", async ({ player }) => {
  await player.open("?board=0011000000000000");
  await player.button("How to play").click();
  await player.press("left");
  await player.setTabHidden(true);
  await player.press("Escape", "left");
  await player.expectState("paused");
  expect(await player.board()).toBe("0011000000000000");
  await expect(player.button("How to play")).toBeFocused();
  await player.setTabHidden(false);
  await player.press("left");
  expect(await player.figure("score")).toBe(4);
});

test("bad parameters are explained as text, and an ordinary game starts", async ({ player, page }) => {
  await player.open("?seed=-1&board=<b>0000000000000");
  await expect(page.locator("#problem")).toHaveText(/seed was ignored: a seed is .* board was ignored: character 1/);
  await player.expectState("playing");
  await player.playRounds(2);
  await expect(page.locator("#problem")).toBeHidden();
});

test("?hide= removes features with their keys", async ({ player }) => {
  await player.open("?board=0011000000000000&hide=hint,undo,expand,coach");
  for (const name of ["Hint", "Undo", "Expand", "Coach"]) await expect(player.button(name)).toHaveCount(0);
  await player.press("left", "u", "h");
  await expect(player.status).toHaveText(/^Moved left/);
});
