// A save is the JSON text {"best": N, "settings": {...}, "pieces": {NAME: [TEXT, ...]}}. It holds nothing of a board.
import type { Page } from "../page/page.ts";
import { asObject, isUint32, parseObject } from "../page/stored/store.ts";
import type { Saves } from "./host.ts";

/** Hands the host a save after each change, and returns the controls that take one back. */
export function exchangeSaves({ host, session, settings, pieces }: Page): Saves {
  const current = (): string => {
    const texts = Object.keys(pieces.all).length > 0 ? pieces.all : undefined;
    return JSON.stringify({ best: session.view.best, settings: settings.fields, pieces: texts });
  };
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
  pieces.subscribe(saveSoon);

  const take = (data: string, keptSettings = {}): boolean => {
    replaces = data;
    const { best, settings: given, pieces: givenPieces } = parseObject(data) ?? {};
    const fields = asObject(given);
    if (!fields || !isUint32(best)) return false;
    givenSettings = { ...givenSettings, ...fields };
    settings.change({ ...fields, ...keptSettings });
    session.order({ kind: "offerBest", number: best });
    for (const [name, texts] of Object.entries(asObject(givenPieces) ?? {})) {
      for (const text of [texts].flat()) if (text && typeof text === "string") pieces.offer(name, text);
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
