import exercises from "embed:exercises";
import markup from "embed:markup";
import style from "embed:style";
import packedWasm from "embed:wasm";
import createPractice from "../../build/wasm/web/practice.cjs";
import { byId, focusBoard, onAction } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { mount } from "../page/parts/mount.ts";
import { unpack } from "../page/parts/unpack.ts";
import { changedBoard } from "../page/session.ts";
import { showCard, tellCard } from "./card.ts";
import type { Effects, PracticeModule } from "./module.ts";
import { focusSuggestedSet, showSets } from "./sets.ts";

/** What the page can ask of Practice. */
export interface Practice {
  showSets(): void;
  startLesson(): void;
}

const lessonSet = 0;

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
  const carryOut = ({ passed, orders, showSets: isSetDone }: Effects): void => {
    if (passed) pieces.note("practice", passed, JSON.stringify({ done: [passed] }));
    session.order(...orders);
    if (isSetDone) openSets();
  };
  const openSet = (set: number): void => {
    if (session.view.pausedByHost) return;
    dialogs.closeAll();
    focusBoard();
    carryOut(module.open(set));
  };

  pieces.subscribe(recall);
  recall();
  session.subscribe((update) => {
    const { view, news } = update;
    if (changedBoard(update)) {
      if (view.exercise) carryOut(module.followGame(view.board, view.moves, news.moved));
      else module.forget();
    }
    const card = module.card();
    showCard(card, changedBoard(update));
    tellCard(card, update);
  });
  onAction("practice-set", ({ dataset }) => openSet(Number(dataset.set)));
  onAction("practice-next", () => carryOut(module.next()));
  onAction("practice-retry", () => carryOut(module.retry()));
  onAction("practice-leave", () => carryOut(module.leave()));
  // The coach's tools are for the game in play.
  onAction("coach", () => carryOut(module.leave()));
  return { showSets: openSets, startLesson: () => openSet(lessonSet) };
}
