// The clock, the move count and the splits, for those who play for speed.
import { byId, setText } from "../page/dom.ts";
import { formatNumber } from "../words/format.ts";
import { say } from "../words/say.ts";
import type { Desk } from "./context.ts";

/** Such as 1:02:03 or 2:03.4. */
function formatTime(milliseconds: number, decimals: number): string {
  const seconds = Math.floor(milliseconds / 10 ** (3 - decimals)) / 10 ** decimals;
  const two = (value: number, fraction = 0): string =>
    formatNumber(value, { minimumIntegerDigits: 2, minimumFractionDigits: fraction });
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60, decimals)}`;
}

export function bindClock({ session, settings, module }: Desk): void {
  const panel = byId("clock");
  const list = byId("clock-splits");
  byId("dock").append(panel);
  let tick = 0;
  let shownSplits = "";
  const show = (): void => {
    clearTimeout(tick);
    panel.hidden = !settings.get("clock") || session.view.exercise;
    if (panel.hidden) return;
    const { elapsed, running, splits } = module.timing(performance.now());
    setText(byId("clock-time"), formatTime(elapsed, running ? 0 : 1));
    setText(byId("clock-moves"), say("clock.moves", { number: formatNumber(session.view.moves) }));
    const texts = splits.reverse().map(({ tile, time }) => say("clock.split", { tile, time: formatTime(time, 1) }));
    if (texts.join() !== shownSplits)
      list.replaceChildren(...texts.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
    shownSplits = texts.join();
    if (running) tick = window.setTimeout(show, 1000 - (elapsed % 1000));
  };
  const follow = (): void => {
    const { id, ownMoves, maxTile, exercise, state } = session.view;
    module.timeGame(id, ownMoves, exercise ? 0 : maxTile, state === "playing" && !exercise, performance.now());
    show();
  };
  session.subscribe(follow);
  settings.subscribe(show);
  follow();
}
