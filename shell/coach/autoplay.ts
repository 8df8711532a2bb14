import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { oneOf, players } from "../words/vocabulary.ts";
import { coachWords } from "../words/words.ts";
import type { CoachContext } from "./context.ts";

/** Autoplay's controls and its clock. The game decides whether it runs. */
export function bindAutoplay({ session, advisor, engine, dialogs }: CoachContext): void {
  const panel = byId("autoplay");
  const toggle = byId("autoplay-toggle");
  const player = byId("autoplay-player", HTMLSelectElement);
  const interval = byId("autoplay-interval", HTMLSelectElement);
  // Unlike a timer, a message to oneself has no minimum delay.
  const atOnce = new MessageChannel();
  let scheduled = false;
  let lastRequest = -Infinity;

  const waitsForEngine = (): boolean => player.value !== "quick" && engine.state !== "ready";
  const isDue = (): boolean => {
    const { autoplaying, state, awaitedSearch } = session.view;
    return autoplaying && state === "playing" && awaitedSearch === 0 && !waitsForEngine();
  };
  const requestMove = (): void => {
    lastRequest = performance.now();
    session.run((game) => game.requestAutoplayMove());
  };
  const tick = (): void => {
    scheduled = false;
    if (isDue()) requestMove();
  };
  const follow = (): void => {
    const { autoplaying, state } = session.view;
    setText(toggle, autoplaying ? coachWords.pause : coachWords.play);
    setAvailable(byId("autoplay-step"), state !== "over" && state !== "won" && !waitsForEngine());
    setText(byId("autoplay-report"), waitsForEngine() ? coachWords.engine[engine.state] : "");
    if (scheduled || !isDue()) return;
    scheduled = true;
    const wait = lastRequest + Number(interval.value) - performance.now();
    if (wait > 0) setTimeout(tick, wait);
    else atOnce.port2.postMessage(null);
  };
  const choosePlayer = (): void => {
    advisor.standIn = oneOf(players, player.value);
    engine.start();
    follow();
  };
  const setRunning = (running: boolean): void => {
    if (running && session.view.state === "over") session.newGame();
    session.run((game) => game.setAutoplay(running));
  };

  atOnce.port1.onmessage = tick;
  session.subscribe(follow);
  engine.subscribe(follow);
  player.addEventListener("change", choosePlayer);
  onAction("watch", () => {
    dialogs.closeAll();
    panel.hidden = false;
    choosePlayer();
    // A long game of the player's own stops counting at the first automatic move, so that waits for Play.
    setRunning(!(session.view.worthKeeping && session.view.countsTowardsBest));
    toggle.focus();
  });
  onAction("autoplay-toggle", () => setRunning(!session.view.autoplaying));
  onAction("autoplay-step", () => {
    setRunning(false);
    requestMove();
  });
  onAction("take-over", () => {
    setRunning(false);
    panel.hidden = true;
    byId("play").focus({ preventScroll: true });
  });
}
