import packedWasm from "embed:wasm";
import workerSource from "embed:worker";
import { byId } from "../page/dom.ts";
import type { Dialogs } from "../page/dialogs.ts";
import { type ModuleWorker, startModuleWorker } from "../page/parts/module-worker.ts";
import type { EndgamesModule, Trainer } from "./module.ts";

/** In milliseconds. A small endgame is solved before a progress bar could be read. */
const patience = 250;

/** The worker that holds the solution and the trainer, and the progress of its solving. */
export class Solver {
  readonly #dialogs: Dialogs;
  readonly #failed: () => void;
  #worker: Promise<ModuleWorker<EndgamesModule>> | undefined;
  #isSolving = false;

  constructor(dialogs: Dialogs, failed: () => void) {
    this.#dialogs = dialogs;
    this.#failed = failed;
  }

  /** If the worker cannot start or runs out of memory, that is told, and the next job has a new one. */
  async use(job: (trainer: Trainer) => Promise<unknown>): Promise<void> {
    const worker = (this.#worker ??= startModuleWorker(workerSource, packedWasm));
    try {
      await job((await worker).module);
    } catch (error) {
      console.warn(error);
      if (this.#worker !== worker) return;
      this.#worker = undefined;
      worker.then((started) => started.stop()).catch(() => undefined);
      this.#failed();
    }
  }

  /** Solves whatever `prepare` sets up. False if the player stopped it, `prepare` refused, or another is under way. */
  async solve(trainer: Trainer, prepare: () => Promise<unknown>): Promise<boolean> {
    if (this.#isSolving) return false;
    this.#isSolving = true;
    const meter = byId("solving-meter", HTMLProgressElement);
    const showsAt = performance.now() + patience;
    let isShown = false;
    try {
      if (await prepare()) return false;
      for (let done = 0; done <= 1; done = await trainer.advance()) {
        meter.value = done;
        if (isShown && !this.#dialogs.isOpen("solving")) {
          await trainer.stop();
          return false;
        }
        if ((isShown ||= performance.now() > showsAt)) this.#dialogs.open("solving");
      }
      return true;
    } finally {
      this.#isSolving = false;
      this.#dialogs.close("solving");
    }
  }
}
