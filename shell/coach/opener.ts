import { byId, onAction, reveal } from "../page/dom.ts";
import { keepText } from "../words/markup.ts";
import { say } from "../words/say.ts";
import type { Studio } from "./studio.ts";
import { sayAgain } from "./showing.ts";

// One byte over the readers' limit is enough for them to refuse it.
const mostBytesRead = (8 << 20) + 1;

// Any more would hold up a frame.
const mostBytesReadInPage = 128 << 10;
let openings = 0;

/** Hands a board or a replay in any form to the controller. */
export async function open({ analysis, loadReader }: Studio, input: string | Blob): Promise<void> {
  const opening = ++openings;
  const bytes = await new Blob([input])
    .slice(0, mostBytesRead)
    .arrayBuffer()
    .catch(() => undefined);
  const isLong = bytes !== undefined && bytes.byteLength > mostBytesReadInPage;
  // Without the reader, the page has to do it.
  const read = isLong
    ? await loadReader()
        .then((reader) => reader(bytes))
        .catch(() => undefined)
    : undefined;
  if (opening !== openings) return;
  analysis.run((coach) => {
    if (read?.replay) coach.openReplay(read.replay);
    else if (read?.problem) coach.refuseWith(say(read.problem));
    else if (bytes) coach.open(bytes);
    else coach.refuseFile();
  });
  const { solve } = analysis.view;
  if (!solve) return;
  reveal(byId("editor-cells"));
  if (!solve.refusal && !solve.remark) return;
  const message = byId(solve.refusal ? "solve-problem" : "solve-remark");
  sayAgain(message);
  reveal(message);
}

/** Returns the way to open a shared link. It waits for the end of a host's pause, such as an advert before the game. */
export function linkOpener({ analysis, session, appearance }: Studio): (link: string) => void {
  let due = "";
  const openIfDue = (): void => {
    if (!due || session.view.pausedByHost) return;
    const link = due;
    due = "";
    analysis.run((coach) => coach.openLink(link, !appearance.reducedMotion));
  };
  session.subscribe(openIfDue);
  return (link) => {
    due = link;
    openIfDue();
  };
}

/** Solve's box for text, and its button for a file. */
export function bindOpener(studio: Studio): void {
  const field = byId("solve-text", HTMLTextAreaElement);
  const picker = byId("solve-file", HTMLInputElement);
  onAction("solve-open", () => {
    if (field.value.trim()) void open(studio, field.value);
    else picker.click();
  });
  field.addEventListener("input", () => {
    keepText(byId("solve-open"), () => say(field.value.trim() ? "solve.readText" : "solve.openFile"));
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Cleared, so that choosing the same file again counts as a change.
    if (file) void open(studio, file).finally(() => (picker.value = ""));
  });
}
