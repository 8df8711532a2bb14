import { byId, onAction, setAvailable } from "../page/dom.ts";
import { coachWords } from "../words/words.ts";
import { bindAutoplay } from "./autoplay.ts";
import { BarTable } from "./bar-table.ts";
import type { Coach, CoachContext, CoachModule } from "./context.ts";
import { Easel } from "./easel.ts";
import { LiveRating } from "./live-rating.ts";
import { bindOverlay } from "./overlay.ts";
import { ReviewDialog } from "./review.ts";
import { say } from "./say.ts";
import { SolveDialog } from "./solve.ts";

// One byte over the readers' limit is enough for them to refuse it.
const mostBytesRead = (8 << 20) + 1;

async function bytesOf(input: string | Blob): Promise<Uint8Array> {
  return new Uint8Array(await new Blob([input]).slice(0, mostBytesRead).arrayBuffer());
}

function bindOpeners(open: Coach["open"]): void {
  const field = byId("solve-text", HTMLTextAreaElement);
  const picker = byId("solve-file", HTMLInputElement);
  onAction("solve-open", () => {
    if (field.value.trim()) void open(field.value);
    else picker.click();
  });
  field.addEventListener("input", () => {
    byId("solve-open").textContent = field.value.trim() ? coachWords.readText : coachWords.openFile;
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Cleared, so that choosing the same file again counts as a change.
    if (file) void open(file).finally(() => (picker.value = ""));
  });
}

/** Brings the coach's markup, which is already in the page, to life. */
export function startCoach(context: CoachContext, module: CoachModule, font: ArrayBuffer): Coach {
  const { session, engine, dialogs, appearance, startGame } = context;
  const easel = new Easel(module, font, appearance);
  const liveRating = (name: string): LiveRating =>
    new LiveRating(module, engine, byId(`${name}-caption`), new BarTable(byId(`${name}-ratings`), module, easel));
  const review = new ReviewDialog(context, module, easel);
  const solve = new SolveDialog(context, module, liveRating("solve"));

  const show = (bytes: string | Uint8Array, goToWorst: boolean): void => {
    const reading = module.read(bytes);
    if (reading.error) {
      solve.showProblem(say(reading.error));
    } else if (reading.isReplay) {
      dialogs.close("solve");
      review.begin({ goToWorst });
    } else {
      solve.open(reading.tiles);
    }
  };
  const open: Coach["open"] = (input) =>
    bytesOf(input).then(
      (bytes) => show(bytes, false),
      () => solve.showProblem(coachWords.fileFailed),
    );

  bindOverlay(context, liveRating("overlay"));
  bindAutoplay(context);
  bindOpeners(open);
  onAction("daily", () => startGame(session.game.dailySeed(Date.now())));

  return {
    open,
    openMenu() {
      for (const button of byId("coach").querySelectorAll(".needs-moves")) setAvailable(button, session.view.moves > 0);
      dialogs.open("coach");
    },
    reviewThisGame() {
      show(session.game.record(), true);
      if (session.view.state !== "over") session.run((game) => game.noteRatingsSeen());
    },
  };
}
