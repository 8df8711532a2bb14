import { byId, onAction, reveal } from "../page/dom.ts";
import { keepText } from "../words/markup.ts";
import { say } from "../words/say.ts";
import type { Analysis } from "./analysis.ts";
import type { Workshop } from "./workshop.ts";
import { sayAgain } from "./showing.ts";

// One byte over the readers' limit is enough for them to refuse it.
const mostBytesRead = (8 << 20) + 1;

/** Hands a board or a replay in any form to the controller. */
export async function open(analysis: Analysis, input: string | Blob): Promise<void> {
  const bytes = await new Blob([input])
    .slice(0, mostBytesRead)
    .arrayBuffer()
    .catch(() => undefined);
  analysis.run((coach) => (bytes ? coach.open(bytes) : coach.refuseFile()));
  const { solve } = analysis.view;
  if (!solve) return;
  reveal(byId("editor-cells"));
  if (!solve.refusal && !solve.remark) return;
  const message = byId(solve.refusal ? "solve-problem" : "solve-remark");
  sayAgain(message);
  reveal(message);
}

/** Returns the way to open a shared link. It waits for the end of a host's pause, such as an advert before the game. */
export function linkOpener({ analysis, session, appearance }: Workshop): (link: string) => void {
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
export function bindOpener(analysis: Analysis): void {
  const field = byId("solve-text", HTMLTextAreaElement);
  const picker = byId("solve-file", HTMLInputElement);
  onAction("solve-open", () => {
    if (field.value.trim()) void open(analysis, field.value);
    else picker.click();
  });
  field.addEventListener("input", () => {
    keepText(byId("solve-open"), () => say(field.value.trim() ? "solve.readText" : "solve.openFile"));
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Cleared, so that choosing the same file again counts as a change.
    if (file) void open(analysis, file).finally(() => (picker.value = ""));
  });
}
