import { explainNextHint } from "../output/hint-text.ts";
import type { Page } from "../page/page.ts";
import { offers } from "../page/parameters.ts";
import { oneOf, players } from "../words/vocabulary.ts";
import type { HintAnswer } from "./messages.ts";

/** Carries the search that the game awaits to the engine, and the answer back. */
export function carrySearches({ session, engine, settings }: Page): void {
  let asked = 0;
  let withdraw = (): void => undefined;
  session.subscribe(({ view }) => {
    if (view.awaitedSearch === asked) return;
    withdraw();
    const id = (asked = view.awaitedSearch);
    // Practice answers for an exercise.
    if (id === 0 || view.exercise) return;
    const player = oneOf(players, view.searchPlayer) ?? settings.get("player");
    // Given no direction, the game falls back on its own quick hint.
    const answered = (text = ""): void => {
      const { direction = "", why = [] } = JSON.parse(text || "{}") as Partial<HintAnswer>;
      explainNextHint(offers("coach") ? why : []);
      const source = direction || player === "quick" ? player : (engine.delay ?? "stopped");
      session.order({ kind: "advice", number: id, direction, text: source });
    };
    if (player === "quick") answered();
    else withdraw = engine.hint(view.board, player, answered);
  });
}
