import type { Session } from "../page/session.ts";
import type { Settings } from "../page/stored/settings.ts";
import { oneOf, players } from "../words/vocabulary.ts";
import type { EngineClient } from "./client.ts";

/** Carries the search that the game awaits to the engine, and the answer back. */
export class Advisor {
  constructor(session: Session, engine: EngineClient, settings: Settings) {
    let asked = 0;
    let withdraw = (): void => undefined;
    session.subscribe(({ view }) => {
      if (view.awaitedSearch === asked) return;
      withdraw();
      const id = (asked = view.awaitedSearch);
      if (id === 0) return;
      // Given no direction, the game falls back on its own quick hint.
      const answered = (direction = ""): void => session.run((game) => game.receiveAdvice(id, direction));
      const player = oneOf(players, view.searchPlayer) ?? settings.get("player");
      if (player === "quick") answered();
      else withdraw = engine.ask({ kind: "hint", board: view.board, player, effort: settings.get("effort") }, answered);
    });
  }
}
