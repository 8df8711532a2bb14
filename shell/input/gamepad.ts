// A gamepad presses the keys that do the same.
import { attempt } from "../page/dom.ts";

/** By the button's place in the standard mapping. */
const buttonKeys: Record<number, string> = {
  0: "Enter",
  1: "Escape",
  2: "u",
  3: "h",
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};
/** A stick has to come most of the way back before it counts again, or it would chatter. */
const tilt = { press: 0.65, release: 0.35 };

function stickKey([right = 0, down = 0]: readonly number[], held: string): string {
  const reach = Math.max(Math.abs(right), Math.abs(down));
  if (held || reach < tilt.press) return reach < tilt.release ? "" : held;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "ArrowRight" : "ArrowLeft";
  return down > 0 ? "ArrowDown" : "ArrowUp";
}

export function pressKeysForGamepads(): void {
  const sticks: string[] = [];
  let held: string[] = [];
  let frame = 0;
  const poll = (): void => {
    // A host's policy may forbid it.
    const pads = (attempt(() => navigator.getGamepads()) ?? []).filter((pad) => pad !== null);
    const keys = pads.flatMap(({ buttons, axes, index }) => [
      (sticks[index] = stickKey(axes, sticks[index] ?? "")),
      ...buttons.map(({ pressed }, place) => (pressed && buttonKeys[place]) || ""),
    ]);
    for (const key of new Set(keys)) {
      if (!key || held.includes(key)) continue;
      // The browser shows no focus ring for what it does not take for a keyboard.
      document.documentElement.classList.add("gamepad");
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    }
    held = keys;
    frame = pads.length > 0 ? requestAnimationFrame(poll) : 0;
  };
  addEventListener("gamepadconnected", () => frame || poll());
  poll();
}
