import { byId } from "../page/dom.ts";
import { keepText } from "../words/markup.ts";
import { sentences } from "../words/say.ts";
import type { Desk } from "./context.ts";

/** In milliseconds. */
const timeOnShow = 4000;

/** For the result: a first, if it is one, and the next goal. */
export function describeWayForward({ module, ledger, session: { view } }: Desk): string {
  return view.countsTowardsBest ? sentences(module.firstIn(ledger(), view), module.goalAfter(ledger(), view)) : "";
}

/** Marks a first as it is made, in the notice's place. */
export function markFirsts({ module, ledger, session }: Desk): void {
  const mark = byId("first-text");
  byId("status").after(byId("first"));
  const clear = (): void => keepText(mark, () => "");
  let timer = 0;
  session.subscribe(({ view, news }) => {
    if (news.newGame || news.swapped || news.undone || news.hinted) clear();
    // A win or a loss has its result.
    const first =
      news.newLargest && view.state === "playing" && view.countsTowardsBest && module.firstIn(ledger(), view);
    if (!first) return;
    keepText(mark, () => sentences(first));
    clearTimeout(timer);
    timer = window.setTimeout(clear, timeOnShow);
  });
}
