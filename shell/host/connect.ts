// The game's side of every host: what is reported and saved, and what the controls do.
import { pageHolder } from "../input/hold.ts";
import type { Feedback } from "../output/feedback.ts";
import type { Page } from "../page/page.ts";
import { changedBoard, type View } from "../page/session.ts";
import type { Progress, State } from "./protocol.ts";
import { exchangeSaves } from "./saves.ts";

function progressOf(view: View): Progress {
  const { score, best, maxTile, moves, practice, exercise, seed, worthKeeping } = view;
  const waiting = view.waits ? { score: view.ownScore, moves: view.ownMoves } : null;
  return { score, best, maxTile, moves, practice, exercise, seed, daily: view.dailyTry !== "", waiting, worthKeeping };
}

function reportPlay({ host, session }: Page): void {
  session.subscribe((update) => {
    const { view, news } = update;
    if (news.started) host.report("start", {});
    if (changedBoard(update)) host.report("score", progressOf(view));
    if (news.won || news.over) {
      const outcome = { ...progressOf(view), assisted: view.assisted, record: session.game.record() };
      if (news.won) host.report("win", outcome);
      if (news.over) host.report("over", outcome);
    }
    if (news.stopped) host.report("stop", {});
    // Not this update's, since the host may have paused the game meanwhile.
    host.follow?.(session.view.state as State);
  });
}

export function connectHost(page: Page, feedback: Feedback): void {
  const { host, session } = page;
  const hold = pageHolder(page.dialogs);
  reportPlay(page);
  host.ready({
    ...exchangeSaves(page),
    setPaused: (on) => {
      hold(on);
      session.order({ kind: "pauseForHost", on });
    },
    setMuted: (muted) => (feedback.mutedByHost = muted),
    newGame: (seed) => session.order({ kind: "replaceGame", seed }),
    state: () => ({ ...progressOf(session.view), board: session.view.board, state: session.view.state as State }),
  });
}
