import type { Session } from "../session.ts";
import { isUint32, type Store } from "./store.ts";

export function storedBest(store: Store): number {
  const text = store.read("best");
  return /^\d+$/.test(text) && isUint32(Number(text)) ? Number(text) : 0;
}

/** Whichever is lower, the game's best or the stored one, is raised to the other. So racing tabs agree in the end. */
export function keepBestScore(session: Session, store: Store): void {
  const reconcile = (): void => {
    const stored = storedBest(store);
    if (stored > session.view.best) session.order({ kind: "offerBest", number: stored });
    else if (stored < session.view.best) store.write("best", String(session.view.best));
  };
  session.subscribe(reconcile);
  store.watch("best", reconcile);
}
