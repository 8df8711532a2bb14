import { attempt, isWebKit, onAction, root } from "./dom.ts";

/** The expanded layout always applies. Full screen is added where the browser and the host allow it. */
export function bindExpand(): void {
  const mark = (expanded: boolean): void => {
    root.classList.toggle("expanded", expanded);
    document.querySelector('[data-action="expand"]')?.setAttribute("aria-pressed", String(expanded));
  };
  onAction("expand", () => {
    const expanded = !root.classList.contains("expanded");
    mark(expanded);
    // On an iPad, a swipe down would end full screen instead of moving the tiles.
    const mayFill = document.fullscreenEnabled && !(isWebKit && navigator.maxTouchPoints > 1);
    if (expanded && mayFill) void attempt(() => root.requestFullscreen({ navigationUI: "hide" }));
    if (!expanded && document.fullscreenElement) void attempt(() => document.exitFullscreen());
  });
  document.addEventListener("fullscreenchange", () => mark(document.fullscreenElement !== null));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !document.fullscreenElement && !document.querySelector("dialog[open]")) mark(false);
  });
}
