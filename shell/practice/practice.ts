import { focusBoard, onAction } from "../page/dom.ts";
import { changedBoard, randomSeed } from "../page/session.ts";
import { keepPiece } from "../page/stored/pieces.ts";
import { showCard, tellCard } from "./card.ts";
import type { Orders, Practice, PracticeContext, PracticeModule } from "./context.ts";
import { doneIds, mergeProgress, progressOf } from "./progress.ts";
import { focusSuggestedSet, showSets } from "./sets.ts";

const lessonSet = 0;

/** Brings Practice's markup, which is already in the page, to life, and carries out its controller's orders. */
export function startPractice({ session, dialogs }: PracticeContext, module: PracticeModule): Practice {
  const progress = keepPiece("practice", mergeProgress);
  const recall = (): void => {
    module.recall(doneIds(progress.text).join(" "));
    showSets(module);
  };
  const openSets = (): void => {
    showSets(module);
    dialogs.open("practice");
    focusSuggestedSet();
  };
  const carryOut = (orders: Orders): void => {
    if (orders.passed) progress.add(progressOf([orders.passed]));
    if (orders.hold) session.game.holdExercise();
    if (orders.begin) session.run((game) => game.beginExercise(orders.seed ?? randomSeed(), orders.begin));
    if (orders.end) session.run((game) => game.endExercise());
    if (orders.showSets) openSets();
  };
  const openSet = (set: number): void => {
    dialogs.closeAll();
    focusBoard();
    carryOut(module.open(set));
  };

  progress.subscribe(recall);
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
