// All that passes between the game and whatever it runs inside. parent-frame.ts implements it with messages.
import type { Message } from "../words/say.ts";
import type { GameMessages, Save, State } from "./protocol.ts";

/** What happens in the game, with the fields of each. */
export type GameEvents = Pick<GameMessages, "start" | "stop" | "score" | "win" | "over" | "error">;

/** What a host can do to the game. */
export interface Controls {
  /** Holds all input, dialogs, autoplay and sound. The player cannot end this pause. */
  setPaused(paused: boolean): void;
  /** Leaves the player's own setting alone. */
  setMuted(muted: boolean): void;
  /** Restores the `data` of a save. False, and no change, for any other text. */
  load(data: string): boolean;
  /** Like `load`, but settings that the player has changed here stay, and a save always follows. */
  merge(data: string): void;
  newGame(seed?: number): void;
  state(): GameMessages["state"];
}

export type Saves = Pick<Controls, "load" | "merge">;

export interface Host {
  /** What is wrong with the way that the game was embedded, for the player and the host. */
  readonly problems: readonly Message[];
  /** The player's language tag, from a host that knows it. It may come late, or never. */
  readonly language?: Promise<string>;
  /** The page that a shared link names. */
  readonly shareAddress: string;
  /** A sandbox may refuse a download without a sign. Undefined where the game cannot know. */
  readonly allows: { readonly downloads: boolean | undefined };
  /** Without it, only `save` outlasts the page. */
  readonly storage?: () => Storage;
  /** Called once, when the first move is possible. Only an `error` can be reported before it. */
  ready(controls: Controls): void;
  report<Type extends keyof GameEvents>(type: Type, fields: GameEvents[Type]): void;
  /** Hears the state after everything that may have changed it. */
  follow?(state: State): void;
  /** All that the player keeps, whenever it changes. */
  save(save: Save): void;
}
