import { root } from "../page/dom.ts";
import { loadPart } from "../page/parts/load.ts";
import type { FromWorker, Question, ToWorker } from "./messages.ts";

export type EngineState = "loading" | "ready" | "failed";

// Twice the longest that a living worker spends on one answer.
const silenceMilliseconds = 3000;
const startMilliseconds = 20_000;
const retryMilliseconds = [1000, 4000, 15_000, 60_000];

/** The page's end of the engine: loads it, asks it, and replaces a worker that fails or falls silent. */
export class EngineClient {
  #state: EngineState = "loading";
  #starting = false;
  #failures = 0;
  #worker: Worker | undefined;
  #lastId = 0;
  #watchdog: number | undefined;
  readonly #awaited = new Map<number, (text: string | undefined) => void>();
  readonly #listeners: (() => void)[] = [];

  constructor() {
    addEventListener("online", () => this.start());
  }

  get state(): EngineState {
    return this.#state;
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Does nothing when the engine is ready or on its way. */
  start(): void {
    if (this.#starting || this.#state === "ready") return;
    this.#starting = true;
    this.#spawn().catch(() => this.#fail());
  }

  /** `answered` gets nothing if the engine is not ready, or fails. Returns a way to withdraw the question. */
  ask(question: Question, answered: (text: string | undefined) => void): () => void {
    if (this.#state !== "ready") {
      this.start();
      answered(undefined);
      return () => undefined;
    }
    const id = ++this.#lastId;
    this.#awaited.set(id, answered);
    this.#send({ kind: "ask", id, question });
    if (this.#watchdog === undefined) this.#expectNews(silenceMilliseconds);
    return () => {
      if (!this.#awaited.has(id)) return;
      // Still awaited, so that a dead worker is noticed even by a player who never waits for it.
      this.#awaited.set(id, () => undefined);
      this.#send({ kind: "cancel", id });
    };
  }

  async #spawn(): Promise<void> {
    const { workerSource, packedWasm } = await loadPart("engine");
    // A classic worker from a blob is the only kind that a sandboxed frame and file:// both allow.
    const address = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
    const worker = (this.#worker = new Worker(address));
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind !== "answer") URL.revokeObjectURL(address);
      if (worker === this.#worker) this.#hear(data);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#fail();
    });
    this.#send({ kind: "start", packedWasm });
    this.#expectNews(startMilliseconds);
  }

  #send(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  #hear(message: FromWorker): void {
    if (message.kind === "answer") {
      const answered = this.#awaited.get(message.id);
      this.#awaited.delete(message.id);
      this.#failures = 0;
      this.#expectNews(this.#awaited.size > 0 ? silenceMilliseconds : undefined);
      answered?.(message.text);
    } else if (message.kind === "ready") {
      this.#settle("ready");
    } else {
      this.#fail();
    }
  }

  #expectNews(withinMilliseconds: number | undefined): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = withinMilliseconds && window.setTimeout(() => this.#fail(), withinMilliseconds);
  }

  #fail(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    const unanswered = [...this.#awaited.values()];
    this.#awaited.clear();
    this.#settle("failed");
    for (const answered of unanswered) answered(undefined);
    // After these, only the next question or the network's return tries again.
    const delay = retryMilliseconds[this.#failures++];
    if (delay !== undefined) setTimeout(() => this.start(), delay);
  }

  #settle(state: EngineState): void {
    this.#expectNews(undefined);
    this.#starting = false;
    root.dataset.engine = this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}
