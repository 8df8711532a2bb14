// What the portals' hosts share. The game never waits for an SDK, which may come late or never, throw or reject.
import { attempt } from "../../page/dom.ts";
import type { Controls, GameEvents, Host, Saves } from "../host.ts";
import type { Progress, Save, State } from "../protocol.ts";
import { holdForAdvert } from "./advert.ts";

/** A portal's SDK, once it has started. Nothing but `language` is called before `ready`. */
export interface Sdk {
  language(): string | Promise<string>;
  /** The first move is possible. There is an `earlySave` if the player has played or changed something already. */
  ready(saves: Saves, earlySave?: Save): void;
  /** Play began, at an input, or halted. The calls alternate. */
  setPlaying?(playing: boolean): void;
  setState?(state: State): void;
  /** Settles when the advert has ended, or when there is none. */
  showAdvert(started: () => void): Promise<unknown>;
  save?(save: Save): void;
}

/** What an SDK may do at any time, even while the game loads. */
export type Switches = Pick<Controls, "setPaused" | "setMuted">;

/** For an SDK whose script comes after the shell's, and does not hold up the page. */
export function sdkScript(): Promise<void> {
  return new Promise((resolve, reject) => {
    const hear = ({ target, type }: Event): void => {
      if (target !== document.getElementById("sdk")) return;
      if (type === "load") resolve();
      else reject(new Error("The SDK did not load"));
    };
    for (const type of ["load", "error"]) document.addEventListener(type, hear, true);
  });
}

type Holds = Record<"paused" | "muted" | "inAdvert", boolean>;

export class Portal implements Host {
  readonly problems = [];
  readonly shareAddress = "";
  readonly allows = { downloads: false };
  readonly language: Promise<string>;
  readonly storage: Host["storage"];
  readonly #connected: Promise<Sdk>;
  #controls: Controls | undefined;
  /** Only once both it and the game are ready. */
  #sdk: Sdk | undefined;
  readonly #holds: Holds = { paused: false, muted: false, inAdvert: false };
  #isPlaying = false;
  #hasGameEnded = false;
  #earlySave: Save | undefined;

  constructor(connect: (switches: Switches) => Promise<Sdk>, storage?: Host["storage"]) {
    this.storage = storage;
    this.#connected = connect({
      setPaused: (paused) => this.#change({ paused }),
      setMuted: (muted) => this.#change({ muted }),
    });
    this.language = this.#connected.then((sdk) => sdk.language());
  }

  ready(controls: Controls): void {
    this.#controls = controls;
    this.#change({});
    const catchUp = (sdk: Sdk): void => {
      this.#sdk = sdk;
      attempt(() => sdk.ready(controls, this.#earlySave));
      if (this.#isPlaying) attempt(() => sdk.setPlaying?.(true));
      this.follow(controls.state().state);
    };
    this.#connected.then(catchUp, () => undefined);
  }

  report<Type extends keyof GameEvents>(type: Type, fields: GameEvents[Type]): void {
    if (type === "start" || type === "stop") {
      this.#isPlaying = type === "start";
      attempt(() => this.#sdk?.setPlaying?.(this.#isPlaying));
    } else if (type === "over") {
      this.#hasGameEnded = true;
    } else if (type === "score") {
      const { moves, exercise } = fields as Progress;
      if (this.#hasGameEnded && moves === 0 && !exercise) this.#takeBreak();
      this.#hasGameEnded = false;
    }
  }

  follow(state: State): void {
    attempt(() => this.#sdk?.setState?.(state));
  }

  save(save: Save): void {
    if (this.#sdk) attempt(() => this.#sdk?.save?.(save));
    else this.#earlySave = save;
  }

  /** The new game is on the board already, so whatever the advert does, no game can be lost. */
  #takeBreak(): void {
    const sdk = this.#sdk;
    if (!sdk) return;
    holdForAdvert(
      (started) => sdk.showAdvert(started),
      (inAdvert) => this.#change({ inAdvert }),
    );
  }

  #change(changes: Partial<Holds>): void {
    const { paused, muted, inAdvert } = Object.assign(this.#holds, changes);
    this.#controls?.setMuted(muted);
    this.#controls?.setPaused(paused || inAdvert);
  }
}
