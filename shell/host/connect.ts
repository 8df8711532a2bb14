// The game's side of every host: what is reported and saved, and what the controls do.
import type { Feedback } from "../output/feedback.ts";
import { changedBoard, type Session, type View } from "../page/session.ts";
import type { Settings } from "../page/stored/settings.ts";
import { asObject, isUint32, parseObject } from "../page/stored/storage.ts";
import type { Host } from "./host.ts";
import type { Progress, State } from "./protocol.ts";

function progressOf({ score, best, maxTile, moves, practice, seed }: View): Progress {
  return { score, best, maxTile, moves, practice, seed };
}

function reportPlay(host: Host, session: Session): void {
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
  });
}

function saveChanges(host: Host, session: Session, settings: Settings): void {
  const current = (): string => JSON.stringify({ best: session.view.best, settings: settings.fields });
  let known = current();
  const saveIfChanged = (): void => {
    const data = current();
    if (data !== known) host.save(data);
    known = data;
  };
  // Once the task's changes are all made, so that a `load` is never saved half applied.
  const saveSoon = (): void => queueMicrotask(saveIfChanged);
  session.subscribe(saveSoon);
  settings.subscribe(saveSoon);
}

function load(data: string, session: Session, settings: Settings): boolean {
  const save = parseObject(data);
  const best = save?.best;
  const fields = asObject(save?.settings);
  if (!fields || !isUint32(best)) return false;
  settings.change(fields);
  session.run((game) => game.offerBest(best));
  return true;
}

export function connectHost(host: Host, session: Session, settings: Settings, feedback: Feedback): void {
  reportPlay(host, session);
  saveChanges(host, session, settings);
  host.ready({
    setPaused: (paused) => session.run((game) => game.setPausedByHost(paused)),
    setMuted: (muted) => (feedback.mutedByHost = muted),
    load: (data) => load(data, session, settings),
    newGame: (seed) => session.newGame(seed),
    state: () => ({ ...progressOf(session.view), board: session.view.board, state: session.view.state as State }),
  });
}
