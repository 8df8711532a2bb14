// <twenty48-game>: the game's frame, with the page's parameters as attributes and its messages as methods and events.
import { keepSave } from "../host/keep.ts";
import { source, type GameMessages, type HostMessage, type Save } from "../host/protocol.ts";

export type { GameMessages, HostMessage };
/** Each message from the game is an event, with its fields in `detail`. */
export type GameEventMap = { [Type in keyof GameMessages]: CustomEvent<GameMessages[Type]> };
type EventMap = GameEventMap & Omit<HTMLElementEventMap, keyof GameEventMap>;
type Listener<Type extends keyof EventMap> = (this: Twenty48Game, event: EventMap[Type]) => unknown;

const parameters = ["seed", "board", "theme", "hide", "origin", "share"] as const;
// `lang` is a property of every element already.
const attributes = ["src", "sandbox", "storage", ...parameters] as const;
/** In milliseconds: how long a frame may say nothing, from its start and once its page has loaded. */
const patience = { start: 60_000, loaded: 5000 };
const eventTypes: Record<keyof GameEventMap, true> = {
  ready: true,
  start: true,
  stop: true,
  score: true,
  win: true,
  over: true,
  state: true,
  save: true,
  error: true,
};

const style = `
  :host { display: block; height: 600px; min-height: 320px; }
  :host([hidden]) { display: none; }
  iframe { display: block; width: 100%; height: 100%; min-height: inherit; border: 0; }`;

function isGameMessage(data: unknown): data is { type: keyof GameMessages } {
  const message = (data ?? {}) as Record<string, unknown>;
  return message.source === source && typeof message.type === "string" && Object.hasOwn(eventTypes, message.type);
}

// A server that renders the host's page may import this module, and has no DOM.
const Base = "HTMLElement" in globalThis ? HTMLElement : (Object as unknown as typeof HTMLElement);

/** Changing an attribute loads the game afresh. Methods may be called at any time: they wait for `ready`. */
export class Twenty48Game extends Base {
  static readonly observedAttributes: readonly string[] = [...attributes, "lang", "daily"];

  /** The address of the game's index.html. */
  declare src: string | null;
  /** As an iframe's. `allow-scripts` is enough. */
  declare sandbox: string | null;
  /** The first game's seed, from 0 to 4294967295. */
  declare seed: number | null;
  /** A board code, for a practice game. */
  declare board: string | null;
  declare theme: "light" | "dark" | null;
  /** Any of `expand`, `share`, `hint`, `undo`, `coach`, `workshop`, `daily` and `backup`, parted by commas. */
  declare hide: string | null;
  /** The only origin that the game talks to. By default, this page's. */
  declare origin: string | null;
  /** The address that shared links name, in place of the frame's own. */
  declare share: string | null;
  /** The key in this page's localStorage under which the game's saves are kept: `twenty48-game` by default, and empty for none. */
  declare storage: string | null;

  declare addEventListener: (<Type extends keyof EventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];
  declare removeEventListener: (<Type extends keyof EventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ) => void) &
    HTMLElement["removeEventListener"];

  readonly #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  #frame: HTMLIFrameElement | undefined;
  /** Learnt from the frame's first message, since `src` may redirect and a sandbox hides it. */
  #frameOrigin: string | undefined;
  #ready = false;
  #isPlaying = false;
  #silenceTimer: number | undefined;
  #unsent: HostMessage[] = [];
  /** The last pause or resume, and the last mute, which hold for the next frame too. */
  readonly #lasting: { pause?: HostMessage; mute?: HostMessage } = {};
  #awaitingState: ((state: GameMessages["state"]) => void)[] = [];

  static {
    for (const name of attributes) {
      Object.defineProperty(this.prototype, name, {
        get(this: HTMLElement) {
          const text = this.getAttribute(name);
          return name === "seed" && text !== null ? Number(text) : text;
        },
        set(this: HTMLElement, value: string | number | null | undefined) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
  }

  constructor() {
    super();
    // Unlike a style element, this needs nothing from the host's content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    this.#shadow.adoptedStyleSheets = [sheet];
  }

  pause(): void {
    this.#send((this.#lasting.pause = { type: "pause" }));
  }

  resume(): void {
    this.#send((this.#lasting.pause = { type: "resume" }));
  }

  mute(muted = true): void {
    this.#send((this.#lasting.mute = { type: "mute", muted }));
  }

  newGame(seed?: number): void {
    this.#send(seed === undefined ? { type: "newGame" } : { type: "newGame", seed });
  }

  /** Takes the `data` of an earlier `save` event. */
  load(data: string): void {
    this.#send({ type: "load", data });
  }

  /** Takes what is kept, when a `save` event's `replaces` is not that. Another `save` follows, which holds both. */
  merge(data: string): void {
    this.#send({ type: "merge", data });
  }

  /** The answer also comes as a `state` event. */
  getState(): Promise<GameMessages["state"]> {
    this.#send({ type: "getState" });
    return new Promise((resolve) => this.#awaitingState.push(resolve));
  }

  connectedCallback(): void {
    // A property that was set before this class was defined hides its accessor.
    for (const name of attributes.filter((attribute) => Object.hasOwn(this, attribute))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    window.addEventListener("message", this.#receive);
    this.#openFrame();
  }

  disconnectedCallback(): void {
    window.removeEventListener("message", this.#receive);
    this.#closeFrame();
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    this.#closeFrame();
    // Several attributes that change together cost one load.
    queueMicrotask(() => this.#openFrame());
  }

  #address(src: string): string {
    const address = new URL(src, document.baseURI);
    if (!address.searchParams.has("origin") && window.origin.startsWith("http")) {
      address.searchParams.set("origin", window.origin);
    }
    for (const name of [...parameters, "lang"]) {
      const value = this.getAttribute(name);
      if (value) address.searchParams.set(name, name === "share" ? new URL(value, document.baseURI).href : value);
    }
    if (this.hasAttribute("daily")) address.searchParams.set("daily", "");
    // A frame cannot read its own sandbox.
    if (this.sandbox !== null) address.searchParams.set("allow", /allow-(downloads)/.exec(this.sandbox)?.[1] ?? "");
    return address.href;
  }

  // Always a new iframe: changing an old one's address would add to the host's history.
  #openFrame(): void {
    if (this.#frame || !this.isConnected || !this.src) return;
    const frame = document.createElement("iframe");
    frame.title = this.title || "2048";
    frame.allow = "fullscreen; clipboard-write; web-share; screen-wake-lock; gamepad";
    if (this.sandbox !== null) frame.setAttribute("sandbox", this.sandbox);
    try {
      frame.src = this.#address(this.src);
    } catch {
      // Later, since the page may have yet to add its listener.
      this.#failAfter(0, "src or share is not an address");
      return;
    }
    // A frame has no error event, and loads a missing page like any other.
    const silence = `no game answered from ${frame.src}`;
    frame.addEventListener("load", () => this.#frameOrigin ?? this.#failAfter(patience.loaded, silence));
    this.#failAfter(patience.start, silence);
    this.#frame = this.#shadow.appendChild(frame);
  }

  #failAfter(milliseconds: number, message: string): void {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = window.setTimeout(() => this.#dispatch("error", { message }), milliseconds);
  }

  #closeFrame(): void {
    clearTimeout(this.#silenceTimer);
    this.#frame?.remove();
    this.#frame = undefined;
    this.#frameOrigin = undefined;
    // The next frame answers what this one had yet to.
    if (this.#ready) this.#unsent = this.#awaitingState.map(() => ({ type: "getState" }));
    this.#ready = false;
    this.#stopPlay();
  }

  /** A frame that goes away cannot send its own `stop`. */
  #stopPlay(): void {
    if (this.#isPlaying) this.#dispatch("stop", {});
  }

  #useStorage(use: (key: string) => void): void {
    const key = this.storage ?? "twenty48-game";
    try {
      if (key) use(key);
    } catch {
      // A page that asked for no storage has done nothing wrong.
      if (this.storage) this.#dispatch("error", { message: "this page's localStorage is blocked or full" });
    }
  }

  #greet(): void {
    // A frame that was reloaded from inside is ready a second time.
    this.#stopPlay();
    this.#ready = true;
    this.#useStorage((key) => {
      const data = localStorage.getItem(key);
      if (data) this.load(data);
    });
    const unsent = this.#unsent.splice(0);
    const earlier = Object.values(this.#lasting).filter((message) => !unsent.includes(message));
    for (const message of [...earlier, ...unsent]) this.#send(message);
  }

  #send(message: HostMessage): void {
    if (!this.#ready) {
      this.#unsent.push(message);
      return;
    }
    // An opaque origin, as in a sandbox or a file, cannot be named.
    const target = this.#frameOrigin?.startsWith("http") ? this.#frameOrigin : "*";
    this.#frame?.contentWindow?.postMessage({ source, ...message }, target);
  }

  readonly #receive = ({ source: sender, origin, data }: MessageEvent<unknown>): void => {
    if (!sender || sender !== this.#frame?.contentWindow || !isGameMessage(data)) return;
    this.#frameOrigin ??= origin;
    if (origin !== this.#frameOrigin) return;
    clearTimeout(this.#silenceTimer);

    const detail: object = Object.fromEntries(
      Object.entries(data).filter(([name]) => name !== "source" && name !== "type"),
    );
    if (data.type === "ready") {
      this.#greet();
    } else if (data.type === "state") {
      this.#awaitingState.shift()?.(detail as GameMessages["state"]);
    } else if (data.type === "save") {
      this.#useStorage((key) => keepSave(localStorage, key, detail as Save, (kept) => this.merge(kept)));
    }
    this.#dispatch(data.type, detail);
  };

  #dispatch(type: keyof GameMessages, detail: object): void {
    if (type === "start" || type === "stop") this.#isPlaying = type === "start";
    // An `error` that reached the window would pass for an uncaught exception.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "twenty48-game": Twenty48Game;
  }
}

if ("customElements" in globalThis && !customElements.get("twenty48-game")) {
  customElements.define("twenty48-game", Twenty48Game);
}
