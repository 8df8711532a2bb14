import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { formatNumber } from "../words/format.ts";
import { say, sentences } from "../words/say.ts";
import type { PlaybackView } from "./module.ts";
import type { Studio } from "./studio.ts";
import { movingBoard } from "./moving-board.ts";
import { inBrief, onSideKeys, showMessage, showPlace, showValue, toolDialog } from "./showing.ts";

function show(view: PlaybackView): void {
  const { position, moves, running, interval, score, finalScore, fromReview } = view;
  setText(byId("playback-about"), inBrief({ score: finalScore, moves }));
  setText(byId("playback-score"), formatNumber(score));
  setText(byId("playback-moves"), formatNumber(position));
  showPlace(byId("playback-slider", HTMLInputElement), position, moves);
  showMessage(byId("playback-story"), sentences(...view.story));
  showValue(byId("playback-interval", HTMLSelectElement), String(interval));
  setText(byId("playback-toggle"), say(running ? "autoplay.pause" : "autoplay.play"));
  setAvailable(byId("playback-toggle"), moves > 0);
  setAvailable(byId("playback-back"), position > 0);
  setAvailable(byId("playback-forward"), position < moves);
  byId("playback-leave").hidden = fromReview;
}

/** The dialog that plays a game as it happened. */
export function bindPlayback(studio: Studio): void {
  const { analysis, dialogs } = studio;
  const slider = byId("playback-slider", HTMLInputElement);
  const interval = byId("playback-interval", HTMLSelectElement);
  const showBoard = movingBoard(studio, "playback");
  const leave = (): void => analysis.run((coach) => coach.leavePlayback());
  const setOpen = toolDialog(dialogs, "playback", leave, () => byId("playback-toggle"));

  analysis.subscribe(({ playback }) => {
    if (playback) show(playback);
    showBoard(playback?.shown);
    setOpen(playback !== undefined);
  });
  slider.addEventListener("input", () => analysis.run((coach) => coach.seekPlayback(slider.valueAsNumber)));
  // Its value would be read out at every move.
  slider.addEventListener("focus", () => analysis.run((coach) => coach.pausePlayback()));
  interval.addEventListener("change", () => analysis.run((coach) => coach.setPlaybackInterval(Number(interval.value))));
  onSideKeys("playback", (isForward) => analysis.run((coach) => (isForward ? coach.stepForward() : coach.stepBack())));
  onAction("playback", () => analysis.run((coach) => coach.playBack()));
  onAction("playback-toggle", () => analysis.run((coach) => coach.togglePlayback()));
  onAction("playback-back", () => analysis.run((coach) => coach.stepBack()));
  onAction("playback-forward", () => analysis.run((coach) => coach.stepForward()));
  onAction("playback-review", () => analysis.run((coach) => coach.reviewPlayback()));
}
