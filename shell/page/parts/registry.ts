// The site's later files are classic scripts, since a sandboxed frame and file:// can fetch nothing else.
// Each hands its content over through one global object.
import type { Coach, CoachContext } from "../../coach/context.ts";
import type { PackedWeights, weightParts } from "../../engine/messages.ts";
import type { More, MoreContext } from "../../more/context.ts";
import type { Practice, PracticeContext } from "../../practice/context.ts";
import type { Appearance } from "../appearance.ts";
import type { Dialogs } from "../dialogs.ts";
import type { Game, Session } from "../session.ts";

export interface Parts extends Record<(typeof weightParts)[number], PackedWeights> {
  game: () => Promise<Game>;
  canvas: (session: Session, appearance: Appearance) => void;
  engine: { workerSource: string; packedWasm: string };
  coach: (context: CoachContext) => Promise<Coach>;
  practice: (context: PracticeContext) => Promise<Practice>;
  more: (context: MoreContext) => Promise<More>;
  licences: (dialogs: Dialogs) => void;
}

export const parts: Partial<Parts> = ((self as { twenty48Parts?: Partial<Parts> }).twenty48Parts ??= {});
