// The ways into the More menu, sharing and the licences, none of which the first move waits for.
import { showProblem } from "../output/notice.ts";
import { onAction } from "../page/dom.ts";
import { loadPart } from "../page/parts/load.ts";
import { parameters } from "../page/parameters.ts";
import type { Dialogs } from "../page/dialogs.ts";
import { message } from "../words/say.ts";
import type { More, MoreContext } from "./context.ts";

async function whenLoaded<T>(
  loading: Promise<T>,
  use: (part: T) => unknown,
  dialogs: Dialogs,
  button?: HTMLElement,
): Promise<void> {
  button?.setAttribute("aria-busy", "true");
  await loading.then(use, () => {
    dialogs.closeAll();
    showProblem(message("problem.partFailed"));
  });
  button?.removeAttribute("aria-busy");
}

/** It needs no game, and How to play opens without one. */
export function bindLicences(dialogs: Dialogs): void {
  onAction("licences", (button) => void whenLoaded(loadPart("licences"), (open) => open(dialogs), dialogs, button));
}

export function bindMoreDoor(context: MoreContext): void {
  const { session, dialogs } = context;
  let loading: Promise<More> | undefined;
  const load = (): Promise<More> => {
    loading ??= loadPart("more").then((start) => start(context));
    loading.catch(() => (loading = undefined));
    return loading;
  };

  onAction("more", (button) => void whenLoaded(load(), (more) => more.openMenu(), dialogs, button));
  onAction(
    "share",
    (button) => void whenLoaded(load(), (more) => more.share(button.dataset.finished), dialogs, button),
  );
  // Early in a game, so that it is there for the result even if the connection goes.
  session.subscribe(({ view, news }) => {
    if ((news.moved && view.moves === 1) || news.won || news.over) void load();
  });
  if (parameters.beat !== null) void whenLoaded(load(), () => undefined, dialogs);
}
