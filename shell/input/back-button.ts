import type { Dialogs } from "../page/dialogs.ts";
import { attempt, isFramed } from "../page/dom.ts";

/** How many dialogs were open at the current entry of the history. */
function entryDepth(): number {
  return (history.state as { dialogs?: number } | null)?.dialogs ?? 0;
}

/**
 * Gives each open dialog an entry in the history, at the same address, and takes it back when the dialog closes.
 * A frame shares its host's history, so there this does nothing.
 */
export function closeDialogsOnBack(dialogs: Dialogs): void {
  if (isFramed) return;
  let isRewinding = false;
  const matchHistory = (): void => {
    if (isRewinding) return;
    const depth = entryDepth();
    isRewinding = depth > dialogs.count;
    if (isRewinding) history.go(dialogs.count - depth);
    // Back skips an entry that was added with no gesture, and in Safari the game's own entry too.
    if (!navigator.userActivation.isActive) return;
    // Safari refuses a page that adds entries too quickly.
    for (let next = depth + 1; next <= dialogs.count; next++) attempt(() => history.pushState({ dialogs: next }, ""));
  };
  addEventListener("popstate", () => {
    if (!isRewinding) dialogs.closeAll(entryDepth());
    isRewinding = false;
    matchHistory();
  });
  // Once the task's changes are all made, so that a dialog that replaces another keeps its entry.
  dialogs.subscribe(() => queueMicrotask(matchHistory));
  for (const gesture of ["pointerup", "keyup"]) addEventListener(gesture, matchHistory);
  // A reload may have left a dialog's entry without its dialog.
  matchHistory();
}
