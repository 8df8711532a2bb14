// All that passes between the game and whatever it runs inside. parent-frame.ts implements it with messages.
import type { GameMessages } from "./protocol.ts";

/** What happens in the game, with the fields of each. */
export type GameEvents = Pick<GameMessages, "start" | "stop" | "score" | "win" | "over" | "error">;

/** What a host can do to the game. */
export interface Controls {
  /** The player cannot end this pause. */
  setPaused(paused: boolean): void;
  /** Leaves the player's own setting alone. */
  setMuted(muted: boolean): void;
  /** Restores what `save` was given. False, and no change, for any other text. */
  load(data: string): boolean;
  newGame(seed?: number): void;
  state(): GameMessages["state"];
}

export interface Host {
  /** What is wrong with the way that the game was embedded, in words for the player. */
  readonly problems: readonly string[];
  /** The player's language tag, from a host that knows it. */
  readonly language?: Promise<string>;
  /** Called once, when the first move is possible. Only an `error` can be reported before it. */
  ready(controls: Controls): void;
  report<Type extends keyof GameEvents>(type: Type, fields: GameEvents[Type]): void;
  /** The best score and the settings, whenever they change. */
  save(data: string): void;
}
