import type { EngineClient } from "../engine/client.ts";
import type { Host } from "../host/host.ts";
import type { Appearance } from "./appearance.ts";
import type { Dialogs } from "./dialogs.ts";
import type { Session } from "./session.ts";
import type { Pieces } from "./stored/pieces.ts";
import type { Settings } from "./stored/settings.ts";
import type { Store } from "./stored/store.ts";

/** What works before the game module has loaded. */
export interface EarlyPage {
  host: Host;
  store: Store;
  settings: Settings;
  appearance: Appearance;
  dialogs: Dialogs;
}

/** What each later part is given as it starts. */
export interface Page extends EarlyPage {
  session: Session;
  engine: EngineClient;
  pieces: Pieces;
}
