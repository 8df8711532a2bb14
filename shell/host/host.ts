import { attempt, isFramed } from "../page/dom.ts";
import type { Feedback } from "../output/feedback.ts";
import { parameters } from "../page/parameters.ts";
import { type GameMessages, type HostMessage, type Progress, source, type State } from "./protocol.ts";
import { changedBoard, type Session, type View } from "../page/session.ts";
import type { Settings } from "../page/stored/settings.ts";
import { asObject, isUint32, parseObject } from "../page/stored/storage.ts";

/** Set by the build. */
declare const VERSION: string;

// A host may post before the game has loaded. This many such messages wait for it.
const mostEarlyMessages = 100;

function allowedOrigin(given: string | null): string | undefined {
  if (given === null) return "*";
  const origin = attempt(() => new URL(given).origin);
  return origin === "null" ? undefined : origin;
}

function progressOf({ score, best, maxTile, moves, practice, seed }: View): Progress {
  return { score, best, maxTile, moves, practice, seed };
}

function parseSave(data: unknown): { best: number; settings: Record<string, unknown> } | undefined {
  const save = typeof data === "string" ? parseObject(data) : undefined;
  const settings = asObject(save?.settings);
  return settings && isUint32(save?.best) ? { best: save.best, settings } : undefined;
}

/** The game's end of the message protocol. */
export class Host {
  readonly #origin = allowedOrigin(parameters.origin);
  readonly #early: Record<string, unknown>[] = [];
  #obey: ((message: Record<string, unknown>) => void) | undefined;

  constructor() {
    addEventListener("message", (event) => {
      const isFromHost = isFramed && event.source === parent && [event.origin, "*"].includes(this.#origin ?? "");
      const message = asObject(event.data);
      // Answering an error with an error could go on for ever.
      if (!isFromHost || message?.source !== source || message.type === "error") return;
      if (this.#obey) this.#obey(message);
      else if (this.#early.length < mostEarlyMessages) this.#early.push(message);
    });
  }

  /** With an `?origin=` that names no origin, nothing passes in either direction. */
  get hasBadOrigin(): boolean {
    return this.#origin === undefined;
  }

  send<Type extends keyof GameMessages>(type: Type, fields: GameMessages[Type]): void {
    if (isFramed && this.#origin) parent.postMessage({ source, type, ...fields }, this.#origin);
  }

  connect(session: Session, settings: Settings, feedback: Feedback): void {
    if (!isFramed) return;
    this.send("ready", { version: VERSION });
    this.#reportPlay(session);
    this.#reportSaves(session, settings);
    this.#obey = (message) => {
      const error = this.#apply(message, session, settings, feedback);
      if (error) this.send("error", { message: error });
    };
    for (const message of this.#early.splice(0)) this.#obey(message);
  }

  #reportPlay(session: Session): void {
    session.subscribe((update) => {
      const { view, news } = update;
      if (news.started) this.send("start", {});
      if (changedBoard(update)) this.send("score", progressOf(view));
      if (news.won || news.over) {
        const outcome = { ...progressOf(view), assisted: view.assisted, record: session.game.record() };
        if (news.won) this.send("win", outcome);
        if (news.over) this.send("over", outcome);
      }
      if (news.stopped) this.send("stop", {});
    });
  }

  #reportSaves(session: Session, settings: Settings): void {
    const current = (): string => JSON.stringify({ best: session.view.best, settings: settings.fields });
    let known = current();
    const saveIfChanged = (): void => {
      const data = current();
      if (data !== known) this.send("save", { data });
      known = data;
    };
    // Once the task's changes are all made, so that a `load` is never saved half applied.
    const saveSoon = (): void => queueMicrotask(saveIfChanged);
    session.subscribe(saveSoon);
    settings.subscribe(saveSoon);
  }

  /** Returns what was wrong with the message, if anything. */
  #apply(message: Record<string, unknown>, session: Session, settings: Settings, feedback: Feedback): string {
    const { view } = session;
    switch (message.type as HostMessage["type"]) {
      case "pause":
      case "resume":
        session.run((game) => game.setPausedByHost(message.type === "pause"));
        return "";
      case "getState":
        this.send("state", { ...progressOf(view), board: view.board, state: view.state as State });
        return "";
      case "mute":
        if (typeof message.muted !== "boolean") return "mute needs muted, true or false";
        feedback.mutedByHost = message.muted;
        return "";
      case "newGame":
        if (message.seed !== undefined && !isUint32(message.seed))
          return "a seed is a whole number from 0 to 4294967295";
        session.newGame(message.seed);
        return "";
      case "load": {
        const save = parseSave(message.data);
        if (!save) return "load needs the data of an earlier save";
        settings.change(save.settings);
        session.run((game) => game.offerBest(save.best));
        return "";
      }
      default:
        return "unknown message type";
    }
  }
}
