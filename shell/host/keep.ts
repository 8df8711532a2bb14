import type { Save } from "./protocol.ts";

/**
 * A host's side of `save`. What another tab has kept meanwhile is never written over: it goes to the game's `merge`,
 * and the game answers with a save that holds both.
 */
export function keepSave(
  store: Pick<Storage, "getItem" | "setItem">,
  key: string,
  { data, replaces }: Save,
  merge: (kept: string) => void,
): void {
  const kept = store.getItem(key);
  if (kept && kept !== replaces) merge(kept);
  else store.setItem(key, data);
}
