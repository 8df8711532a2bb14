import packedWasm from "embed:wasm";
import workerSource from "embed:worker";
import type { Failure, FromWorker, PackedWeights, Question, ToWorker } from "./messages.ts";

// A searching worker reports twice a second. One that unpacks weights cannot.
const silenceMilliseconds = 3000;
const unpackingMilliseconds = 30_000;

/** Gets nothing when there will be no answer. */
export type Answered = (text: string | undefined) => void;

/** One worker, from its start until it fails or falls silent. */
export class WorkerLink {
  readonly #worker: Worker;
  readonly #failed: (failure: Failure) => void;
  readonly #awaited = new Map<number, Answered>();
  #tookWeights: (() => void) | undefined;
  #lastId = 0;
  #watchdog: number | undefined;

  constructor(failed: (failure: Failure) => void) {
    this.#failed = failed;
    // A classic worker from a blob is the only kind that a sandboxed frame and file:// both allow.
    const address = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
    this.#worker = new Worker(address);
    this.#worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // Only an error inside the script has a message. Without one, the script was not allowed to start.
      this.#fail(event.message ? "stopped" : "forbidden");
    };
    this.#worker.postMessage({ kind: "start", packedWasm } satisfies ToWorker);
  }

  /** How many questions it has yet to answer. */
  get load(): number {
    return this.#awaited.size;
  }

  /** One stage at a time. */
  give(files: PackedWeights, took: () => void): void {
    this.#tookWeights = took;
    this.#worker.postMessage({ kind: "weights", files } satisfies ToWorker);
    this.#expectNews();
  }

  /** Returns a way to withdraw the question. */
  ask(question: Question, answered: Answered): () => void {
    const id = ++this.#lastId;
    this.#awaited.set(id, answered);
    this.#worker.postMessage({ kind: "ask", id, question } satisfies ToWorker);
    if (this.#watchdog === undefined) this.#expectNews();
    return () => {
      if (!this.#awaited.has(id)) return;
      // Still awaited, so that a dead worker is noticed even by a player who never waits for it.
      this.#awaited.set(id, () => undefined);
      this.#worker.postMessage({ kind: "cancel", id } satisfies ToWorker);
    };
  }

  /** Nothing more is answered. */
  stop(): void {
    clearTimeout(this.#watchdog);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }

  #hear(message: FromWorker): void {
    if (message.kind === "failed") {
      this.#fail(message.failure);
      return;
    }
    let tell: (() => void) | undefined;
    if (message.kind === "answer") {
      tell = this.#awaited.get(message.id)?.bind(undefined, message.text);
      this.#awaited.delete(message.id);
    } else if (message.kind === "took-weights") {
      [tell, this.#tookWeights] = [this.#tookWeights, undefined];
    }
    this.#expectNews();
    tell?.();
  }

  #expectNews(): void {
    clearTimeout(this.#watchdog);
    const patience = this.#tookWeights ? unpackingMilliseconds : silenceMilliseconds;
    const isBusy = this.#tookWeights !== undefined || this.#awaited.size > 0;
    this.#watchdog = isBusy ? window.setTimeout(() => this.#fail("stopped"), patience) : undefined;
  }

  #fail(failure: Failure): void {
    this.stop();
    const unanswered = [...this.#awaited.values()];
    this.#awaited.clear();
    this.#failed(failure);
    for (const answered of unanswered) answered(undefined);
  }
}
