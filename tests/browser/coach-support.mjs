import { execFileSync } from "node:child_process";

export const command = (words, input) =>
  JSON.parse(execFileSync("build/bin/twenty48", [...words, "--json"], { input }));

export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dropped.txt"));
    return transfer;
  }, text);
  await page.locator("#play").dispatchEvent("drop", { dataTransfer });
}

export async function sharedLink(player, choice = "Share this game") {
  await player.chooseFromMore(choice);
  const link = await player.page.locator("#share-text").inputValue();
  await player.press("Escape", "Escape");
  return link;
}

/** The presses are made inside the page, since a whole game of real ones is slow. */
export function play(player, presses) {
  return player.html.evaluate(({ dataset }, most) => {
    const keys = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
    for (let press = 0; press < most && dataset.state === "playing"; press++)
      dispatchEvent(new KeyboardEvent("keydown", { key: keys[press % 4] }));
  }, presses);
}

export async function lose(player) {
  await player.expectState("playing");
  await play(player, 100_000);
  await player.dialogReady();
}
