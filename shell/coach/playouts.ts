import { byId, onAction, setAvailable, setText } from "../page/dom.ts";
import { say } from "../words/say.ts";
import { excuseOf, showMessage } from "./showing.ts";
import type { Studio } from "./studio.ts";

/** Solve's Play it out: asks the engine for one game after another, and shows the tally. */
export function bindPlayouts({ analysis, engine }: Studio): void {
  const button = byId("solve-playout");
  const meter = byId("solve-meter", HTMLProgressElement);
  let asked = "";
  let withdraw = (): void => undefined;
  let failedOn = "";

  analysis.subscribe(({ solve }) => {
    const { board = "", playouts } = solve ?? {};
    const game = (playouts?.played ?? 0) + 1;
    const wanted = playouts?.running ? `${board} ${game}` : "";
    if (wanted !== asked) {
      withdraw();
      asked = wanted;
      if (playouts?.running) {
        failedOn = "";
        withdraw = engine.playOut(board, game, (text) => {
          if (!text) failedOn = board;
          analysis.run((coach) => (text ? coach.addPlayout(game, text === "made") : coach.togglePlayouts()));
        });
      }
    }
    if (!solve) return;
    const { running, played, made, total, goal } = solve.playouts;
    const isHeldUp = running ? engine.delay !== undefined : failedOn !== "" && failedOn === board;
    const tally = played > 0 ? say("solve.playedOut", { made, count: played, tile: goal }) : "";
    setAvailable(button, solve.canPlay);
    setText(button, running ? say("solve.stop") : say("solve.playOut"));
    Object.assign(meter, { hidden: !running, value: played, max: total });
    // Only the last tally is spoken.
    setText(byId("solve-tally"), running && !isHeldUp ? tally : "");
    showMessage(byId("solve-outcome"), isHeldUp ? excuseOf(engine, !running) : running ? "" : tally);
  });
  onAction("solve-playout", () => analysis.run((coach) => coach.togglePlayouts()));
}
