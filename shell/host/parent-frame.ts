import { attempt, isFramed } from "../page/dom.ts";
import { parameters } from "../page/parameters.ts";
import { asObject, isUint32 } from "../page/stored/store.ts";
import { message as messageFor } from "../words/say.ts";
import type { Controls, Host } from "./host.ts";
import { type GameMessages, type HostMessage, type Save, source } from "./protocol.ts";

/** Set by the build. */
declare const VERSION: string;

// A host may post before the game has loaded. This many such messages wait for it.
const mostEarlyMessages = 100;

function allowedOrigin(given: string | null): string | undefined {
  if (given === null) return "*";
  const origin = attempt(() => new URL(given).origin);
  return origin === "null" ? undefined : origin;
}

/** Only a host may name another page, or a link could make a player spread any address. */
function givenAddress(): string | undefined {
  const address = isFramed ? attempt(() => new URL(parameters.share ?? "")) : undefined;
  return address?.protocol.startsWith("http") ? address.href : undefined;
}

/** A frame cannot read its sandbox's flags, though a missing origin shows that there is a sandbox. */
function allowsDownloads(): boolean | undefined {
  if (!isFramed) return true;
  return parameters.allow?.includes("downloads") ?? (origin === "null" ? undefined : true);
}

/** The page that frames the game, reached through the message protocol. At the top level, nothing passes. */
export class ParentFrame implements Host {
  // With an `?origin=` that names no origin, nothing passes either.
  readonly #origin = allowedOrigin(parameters.origin);
  readonly problems = this.#origin ? [] : [messageFor("problem.badOrigin")];
  readonly shareAddress = givenAddress() ?? location.href.replace(/[?#].*/s, "");
  readonly allows = { downloads: allowsDownloads() };
  readonly storage = (): Storage => localStorage;
  readonly #early: Record<string, unknown>[] = [];
  #controls: Controls | undefined;

  constructor() {
    addEventListener("message", (event) => {
      const isFromHost = isFramed && event.source === parent && [event.origin, "*"].includes(this.#origin ?? "");
      const message = asObject(event.data);
      // Answering an error with an error could go on for ever.
      if (!isFromHost || message?.source !== source || message.type === "error") return;
      if (this.#controls) this.#obey(message, this.#controls);
      else if (this.#early.length < mostEarlyMessages) this.#early.push(message);
    });
  }

  ready(controls: Controls): void {
    this.#controls = controls;
    this.report("ready", { version: VERSION });
    for (const message of this.#early.splice(0)) this.#obey(message, controls);
  }

  report<Type extends keyof GameMessages>(type: Type, fields: GameMessages[Type]): void {
    if (isFramed && this.#origin) parent.postMessage({ source, type, ...fields }, this.#origin);
  }

  save(save: Save): void {
    this.report("save", save);
  }

  #obey({ type, muted, seed, data }: Record<string, unknown>, controls: Controls): void {
    const refuse = (message: string): void => this.report("error", { message });
    switch (type as HostMessage["type"]) {
      case "pause":
      case "resume":
        controls.setPaused(type === "pause");
        break;
      case "getState":
        this.report("state", controls.state());
        break;
      case "mute":
        if (typeof muted === "boolean") controls.setMuted(muted);
        else refuse("mute needs muted, true or false");
        break;
      case "newGame":
        if (seed === undefined || isUint32(seed)) controls.newGame(seed);
        else refuse("a seed is a whole number from 0 to 4294967295");
        break;
      case "load":
        if (typeof data !== "string" || !controls.load(data)) refuse("load needs the data of an earlier save");
        break;
      case "merge":
        if (typeof data === "string") controls.merge(data);
        else refuse("merge needs the data of an earlier save");
        break;
      default:
        refuse("unknown message type");
    }
  }
}
