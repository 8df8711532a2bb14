// The game's side of every host: what is reported and saved, and what the controls do.
import { pageHolder } from "../input/hold.ts";
import type { Feedback } from "../output/feedback.ts";
import type { Dialogs } from "../page/dialogs.ts";
import { changedBoard, type Session, type View } from "../page/session.ts";
import type { Settings } from "../page/stored/settings.ts";
import type { Host } from "./host.ts";
import type { Progress, State } from "./protocol.ts";
import { exchangeSaves } from "./saves.ts";

function progressOf({ score, best, maxTile, moves, practice, seed }: View, { game }: Session): Progress {
  return { score, best, maxTile, moves, practice, seed, daily: seed === game.dailySeed(Date.now()) };
}

function reportPlay(host: Host, session: Session): void {
  session.subscribe((update) => {
    const { view, news } = update;
    if (news.started) host.report("start", {});
    if (changedBoard(update)) host.report("score", progressOf(view, session));
    if (news.won || news.over) {
      const outcome = { ...progressOf(view, session), assisted: view.assisted, record: session.game.record() };
      if (news.won) host.report("win", outcome);
      if (news.over) host.report("over", outcome);
    }
    if (news.stopped) host.report("stop", {});
    // Not this update's, since the host may have paused the game meanwhile.
    host.follow?.(session.view.state as State);
  });
}

export function connectHost(
  host: Host,
  session: Session,
  settings: Settings,
  feedback: Feedback,
  dialogs: Dialogs,
): void {
  const hold = pageHolder(dialogs);
  reportPlay(host, session);
  host.ready({
    ...exchangeSaves(host, session, settings),
    setPaused: (paused) => {
      hold(paused);
      session.run((game) => game.setPausedByHost(paused));
    },
    setMuted: (muted) => (feedback.mutedByHost = muted),
    newGame: (seed) => session.newGame(seed),
    state: () => ({
      ...progressOf(session.view, session),
      board: session.view.board,
      state: session.view.state as State,
    }),
  });
}
