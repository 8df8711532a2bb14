import { attempt } from "../page/dom.ts";
import type { Failure, PackedWeights, Question } from "./messages.ts";
import { type Answered, WorkerLink } from "./worker-link.ts";

// Only a review asks this much at once.
const heavyLoad = 16;
// A shorter review is over before a second worker has unpacked its weights.
const heavyQuestionsToHire = 1500;
const idleMilliseconds = 2000;

interface Helper {
  link: WorkerLink;
  stages: number;
  isUnpacking: boolean;
}

/** The engine's worker, and for the length of a long review a second one. A board gets the same rating from either. */
export class Crew {
  readonly #main: WorkerLink;
  readonly #weights: PackedWeights[] = [];
  #helper: Helper | undefined;
  #mayHire = navigator.hardwareConcurrency > 1;
  #heavyQuestions = 0;
  #idleTimer = 0;

  constructor(failed: (failure: Failure) => void) {
    this.#main = new WorkerLink(failed);
  }

  /** One stage at a time. */
  give(files: PackedWeights, took: () => void): void {
    this.#weights.push(files);
    this.#main.give(files, took);
    this.#teachHelper();
  }

  /** Returns a way to withdraw the question. */
  ask(question: Question, answered: Answered): () => void {
    if (this.#main.load >= heavyLoad && ++this.#heavyQuestions > heavyQuestionsToHire) this.#hire();
    const helper = this.#helper;
    if (helper || this.#heavyQuestions > 0) this.#dismissWhenIdle();
    if (question.kind !== "rate" || helper?.stages !== this.#weights.length || helper.link.load >= this.#main.load) {
      return this.#main.ask(question, answered);
    }
    let withdraw = helper.link.ask(question, (text) => {
      if (text === undefined) withdraw = this.#main.ask(question, answered);
      else answered(text);
    });
    return () => withdraw();
  }

  #hire(): void {
    if (this.#helper || !this.#mayHire) return;
    const lose = (): void => {
      this.#helper = undefined;
      this.#mayHire = false;
    };
    this.#helper = attempt(() => ({ link: new WorkerLink(lose), stages: 0, isUnpacking: false }));
    this.#teachHelper();
  }

  #teachHelper(): void {
    const helper = this.#helper;
    const files = helper && this.#weights[helper.stages];
    if (!files || helper.isUnpacking) return;
    helper.isUnpacking = true;
    helper.link.give(files, () => {
      helper.stages++;
      helper.isUnpacking = false;
      this.#teachHelper();
    });
  }

  /** Its memory goes with it. */
  #dismissWhenIdle(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = window.setTimeout(() => {
      if (this.#helper?.link.load) {
        this.#dismissWhenIdle();
        return;
      }
      this.#helper?.link.stop();
      this.#helper = undefined;
      this.#heavyQuestions = 0;
    }, idleMilliseconds);
  }
}

export const start = (): typeof Crew => Crew;
