import { byId, focusOn, onAction, setAvailable, setText } from "../page/dom.ts";
import { say } from "../words/say.ts";
import { formulas, oneOf } from "../words/vocabulary.ts";
import type { Studio } from "./studio.ts";
import { excuseOf, setShown, showValue } from "./showing.ts";

/** Autoplay's controls. */
export function bindAutoplay({ analysis, engine, dialogs }: Studio): void {
  const toggle = byId("autoplay-toggle");
  const player = byId("autoplay-player", HTMLSelectElement);
  const interval = byId("autoplay-interval", HTMLSelectElement);

  analysis.subscribe(({ autoplay }) => {
    setShown(byId("autoplay"), autoplay !== undefined, byId("play"));
    if (!autoplay) return;
    showValue(player, autoplay.player);
    const formula = oneOf(formulas, autoplay.player);
    setShown(byId("autoplay-formula"), formula !== undefined, player);
    if (formula) setText(byId("autoplay-about"), say(`formula.${formula}`));
    showValue(interval, String(autoplay.interval));
    setText(toggle, say(autoplay.running ? "autoplay.pause" : "autoplay.play"));
    setAvailable(toggle, autoplay.canToggle);
    setAvailable(byId("autoplay-step"), autoplay.canStep);
    setText(byId("autoplay-report"), autoplay.waitsForEngine ? excuseOf(engine) : "");
  });
  onAction("watch", () => {
    dialogs.closeAll();
    analysis.run((coach) => coach.openAutoplay());
    engine.start();
    focusOn(toggle);
  });
  player.addEventListener("change", () => {
    analysis.run((coach) => coach.chooseAutoplayer(player.value));
    engine.start();
  });
  interval.addEventListener("change", () => analysis.run((coach) => coach.setAutoplayInterval(Number(interval.value))));
  onAction("autoplay-toggle", () => analysis.run((coach) => coach.toggleAutoplay()));
  onAction("autoplay-step", () => analysis.run((coach) => coach.stepAutoplay(performance.now())));
  onAction("take-over", () => analysis.run((coach) => coach.closeAutoplay()));
}
