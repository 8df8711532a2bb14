import exercises from "embed:exercises";
import markup from "embed:markup";
import style from "embed:style";
import packedWasm from "embed:wasm";
import createPractice from "../../build/wasm/web/practice.cjs";
import { showProblem } from "../output/notice.ts";
import { byId, focusBoard, onAction } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { mount } from "../page/parts/mount.ts";
import { unpack } from "../page/parts/unpack.ts";
import { changedBoard, clock } from "../page/session.ts";
import { onLanguageChange } from "../words/language.ts";
import { showCard, tellCard } from "./card.ts";
import type { Effects, PracticeModule } from "./module.ts";
import { focusSuggestedSet, showSets } from "./sets.ts";

/** What the page can ask of Practice. */
export interface Practice {
  showSets(): void;
  startLesson(): void;
  startDrills(theme: string): void;
  /** The date is as a link has it, or empty for today. */
  startPuzzle(date: string): void;
}

const lessonSet = 0;
/** In milliseconds. Next turns into Skip, which the second half of a double tap would press. */
const doubleTap = 500;

export async function start({ session, dialogs, pieces }: Page): Promise<Practice> {
  const module = (await createPractice({ wasmBinary: await unpack(packedWasm) })) as PracticeModule;
  if (!module.load(exercises)) throw new Error("The exercises are damaged");
  mount(markup, style);
  byId("dock").prepend(byId("exercise"));

  const recall = (): void => {
    module.recall(pieces.all.practice?.join() ?? "");
    showSets(module);
  };
  const openSets = (): void => {
    if (session.view.pausedByHost) return;
    dialogs.closeAll();
    showSets(module);
    dialogs.open("practice");
    focusSuggestedSet();
  };
  const carryOut = ({ passed, orders, showSets: isSetDone, problem }: Effects): void => {
    if (passed) pieces.note("practice", passed, JSON.stringify({ done: [passed] }));
    session.order(...orders);
    if (isSetDone) openSets();
    if (problem) showProblem([problem]);
  };
  /** What the player asked for last. A link's puzzle may come during a host's pause, and waits for its end. */
  let due: (() => Effects) | undefined;
  const begin = (open: () => Effects): void => {
    due = session.view.pausedByHost ? open : undefined;
    if (due) return;
    dialogs.closeAll();
    focusBoard();
    carryOut(open());
  };
  let nextPressedAt = -doubleTap;
  const next = (): void => {
    if (performance.now() - nextPressedAt < doubleTap && module.card()?.standing === "open") return;
    if (module.card()?.standing !== "open") nextPressedAt = performance.now();
    carryOut(module.next());
  };

  pieces.subscribe(recall);
  onLanguageChange(recall);
  recall();
  session.subscribe((update) => {
    const { view, news } = update;
    if (changedBoard(update)) {
      if (view.exercise) carryOut(module.followGame(view.board, view.moves, news.moved));
      else module.forget();
    }
    if (view.exercise && news.undone) module.noteHelp();
    if (view.exercise && view.awaitedSearch) carryOut(module.answer(view.awaitedSearch));
    if (due && !session.view.pausedByHost) begin(due);
    const card = module.card();
    showCard(card, changedBoard(update));
    tellCard(card, update);
  });
  onAction("practice-set", ({ dataset }) => begin(() => module.open(Number(dataset.set))));
  onAction("practice-next", next);
  onAction("practice-retry", () => carryOut(module.retry()));
  onAction("practice-leave", () => carryOut(module.leave()));
  // The coach's tools are for the game in play.
  onAction("coach", () => carryOut(module.leave()));
  return {
    showSets: openSets,
    startLesson: () => begin(() => module.open(lessonSet)),
    startDrills: (theme) => begin(() => module.openDrills(theme)),
    startPuzzle: (date) => begin(() => module.openPuzzle(date, clock().now, clock().offset)),
  };
}
