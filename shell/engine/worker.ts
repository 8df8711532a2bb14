// The engine's Web Worker. It cannot hear messages while inside WebAssembly, so it works in slices.
import createEngine, { type MainModule } from "../../build/wasm/web/engine.cjs";
import { unpack } from "../page/parts/unpack.ts";
import type { FromWorker, Question, ToWorker } from "./messages.ts";

interface Job {
  urgent: boolean;
  /** Works for a few milliseconds, and returns the answer once there is one. */
  step(): string | undefined;
}

// On a slow device a search stops here, with its last finished depth.
const longestSearchMilliseconds = 1500;

let engine: MainModule;
const jobs = new Map<number, Job>();
// Unlike a timer, a message to oneself has no minimum delay.
const wakeUp = new MessageChannel();
let awake = false;

function send(message: FromWorker): void {
  postMessage(message);
}

/** Every question gets one answer, which is empty if it was cancelled. */
function finish(id: number, text: string): void {
  if (jobs.delete(id)) send({ kind: "answer", id, text });
}

function jobFor(question: Question): Job {
  if (question.kind === "rate") return { urgent: false, step: () => engine.rateBoard(question.board) };
  const deadline = performance.now() + longestSearchMilliseconds;
  const error = engine.beginHint(question.board, question.player, question.effort, 0);
  return {
    urgent: true,
    step() {
      if (error) return "";
      if (!engine.continueHint() && performance.now() < deadline) return undefined;
      return (JSON.parse(engine.hintJson()) as { best: string | null }).best ?? "";
    },
  };
}

function workOneSlice(): void {
  const waiting = [...jobs];
  const next = waiting.find(([, job]) => job.urgent) ?? waiting[0];
  awake = next !== undefined;
  if (!next) return;
  const [id, job] = next;
  const text = job.step();
  if (text !== undefined) finish(id, text);
  wakeUp.port2.postMessage(null);
}

async function start(packedWasm: string): Promise<void> {
  try {
    engine = await createEngine({ wasmBinary: await unpack(packedWasm) });
    // The expert unpacks its tables on first use. That must not fall on the player's first hint.
    engine.beginHint("0000000000000011", "expert", "fast", 0);
    engine.continueHint();
    send({ kind: "ready" });
  } catch {
    send({ kind: "failed" });
  }
}

wakeUp.port1.onmessage = workOneSlice;
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    void start(data.packedWasm);
  } else if (data.kind === "cancel") {
    finish(data.id, "");
  } else {
    jobs.set(data.id, jobFor(data.question));
    if (!awake) workOneSlice();
  }
});
