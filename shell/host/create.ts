import type { Host } from "./host.ts";
import { ParentFrame } from "./parent-frame.ts";
import { connectCrazyGames } from "./portals/crazygames.ts";
import { connectPlayables } from "./portals/playables.ts";
import { connectPoki } from "./portals/poki.ts";
import { Portal } from "./portals/portal.ts";

/** One expression, so that the bundler drops every host but the build's own. */
export function createHost(): Host {
  return PORTAL === "crazygames"
    ? new Portal(connectCrazyGames)
    : PORTAL === "playables"
      ? new Portal(connectPlayables)
      : PORTAL === "poki"
        ? new Portal(connectPoki, () => localStorage)
        : new ParentFrame();
}
