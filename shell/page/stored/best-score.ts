import type { Session } from "../session.ts";
import * as storage from "./storage.ts";

const key = "twenty48:best";

export function storedBest(): number {
  const text = storage.read(key);
  return /^\d+$/.test(text) && storage.isUint32(Number(text)) ? Number(text) : 0;
}

/** Whichever is lower, the game's best or the stored one, is raised to the other. So racing tabs agree in the end. */
export function keepBestScore(session: Session): void {
  const reconcile = (): void => {
    const stored = storedBest();
    if (stored > session.view.best) session.run((game) => game.offerBest(stored));
    else if (stored < session.view.best) storage.write(key, String(session.view.best));
  };
  session.subscribe(reconcile);
  storage.watch(key, reconcile);
}
