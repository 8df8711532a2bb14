import type { View } from "../page/session.ts";
import { type Code, type Message, say, sentences } from "../words/say.ts";
import type { Direction } from "../words/vocabulary.ts";

let reasons: Message[] = [];

/** Reasons come from the engine's module, and pass the game's by, which the first move waits for. */
export function explainNextHint(why: Message[]): void {
  reasons = why;
}

/** The source is the player who gave the hint, or why the engine did not. The expert's need no remark. */
export function describeHint({ hint, hintSource }: View): string {
  const direction = say(`direction.${hint as Direction}`);
  const advice =
    hintSource === "" || hintSource === "expert"
      ? say("hint.plain", { direction })
      : say("hint.withSource", { direction, source: say(`hintSource.${hintSource}` as Code) });
  // An exercise's own answer has no source, and the last reasons are not its.
  if (reasons.length === 0 || hintSource === "") return advice;
  return sentences(...[advice, ...reasons].map((text) => say("hint.sentence", { text })));
}
