// A save is the JSON text {"best": N, "settings": {...}, "pieces": {NAME: [TEXT, ...]}}. It holds nothing of a board.
import type { Session } from "../page/session.ts";
import { allPieces, offerPiece, watchPieces } from "../page/stored/pieces.ts";
import type { Settings } from "../page/stored/settings.ts";
import { asObject, isUint32, parseObject } from "../page/stored/storage.ts";
import type { Host, Saves } from "./host.ts";

/** Hands the host a save after each change, and returns the controls that take one back. */
export function exchangeSaves(host: Host, session: Session, settings: Settings): Saves {
  const current = (): string =>
    JSON.stringify({ best: session.view.best, settings: settings.fields, pieces: allPieces() });
  let lastSaved = current();
  // What the host holds, as far as this page knows.
  let replaces = "";
  let givenSettings = settings.fields;

  const saveIfChanged = (): void => {
    const data = current();
    if (data === lastSaved) return;
    const save = { data, replaces };
    lastSaved = replaces = data;
    host.save(save);
  };
  // Once the task's changes are all made, so that a `load` is never saved half applied.
  const saveSoon = (): void => queueMicrotask(saveIfChanged);
  session.subscribe(saveSoon);
  settings.subscribe(saveSoon);
  watchPieces(saveSoon);

  const take = (data: string, keptSettings = {}): boolean => {
    replaces = data;
    const { best, settings: given, pieces } = parseObject(data) ?? {};
    const fields = asObject(given);
    if (!fields || !isUint32(best)) return false;
    givenSettings = { ...givenSettings, ...fields };
    settings.change({ ...fields, ...keptSettings });
    session.run((game) => game.offerBest(best));
    for (const [name, texts] of Object.entries(asObject(pieces) ?? {})) {
      for (const text of [texts].flat()) if (typeof text === "string") offerPiece(name, text);
    }
    return true;
  };
  return {
    load: take,
    merge(data) {
      const changedHere = Object.entries(settings.fields).filter(([name, value]) => value !== givenSettings[name]);
      take(data, Object.fromEntries(changedHere));
      lastSaved = "";
      saveSoon();
    },
  };
}
