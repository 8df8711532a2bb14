import type { View } from "../page/session.ts";
import { type Code, say } from "../words/say.ts";
import type { Direction } from "../words/vocabulary.ts";

/** The source is the player who gave the hint, or why the engine did not. The expert's need no remark. */
export function describeHint({ hint, hintSource }: View): string {
  const direction = say(`direction.${hint as Direction}`);
  if (hintSource === "" || hintSource === "expert") return say("hint.plain", { direction });
  return say("hint.withSource", { direction, source: say(`hintSource.${hintSource}` as Code) });
}
