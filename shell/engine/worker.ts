// The engine's Web Worker. It cannot hear messages while inside WebAssembly, so it works in slices.
import createEngine, { type MainModule } from "../../build/wasm/web/engine.cjs";
import { unpack } from "../page/parts/unpack.ts";
import type { FromWorker, HintAnswer, PackedWeights, Question, ToWorker } from "./messages.ts";

// A search is never cut short, which would make a slow device's advice differ. It says that it is alive instead.
const heartbeatMilliseconds = 500;

let starting: Promise<MainModule | undefined>;
let engine: MainModule;
const questions = new Map<number, Question>();
let inHand = 0;
let lastSent = 0;
// Unlike a timer, a message to oneself has no minimum delay.
const wakeUp = new MessageChannel();
let awake = false;

function send(message: FromWorker): void {
  lastSent = performance.now();
  postMessage(message);
}

/** Every question gets one answer, which is empty if it was cancelled. */
function finish(id: number, text: string): void {
  if (questions.delete(id)) send({ kind: "answer", id, text });
}

function hintAnswer(): string {
  return JSON.stringify({ direction: engine.hint(), why: engine.whyHint() as HintAnswer["why"] } satisfies HintAnswer);
}

const answers = { hint: hintAnswer, rate: (): string => engine.rating(), playout: (): string => engine.outcome() };

function workOneSlice(): void {
  const waiting = [...questions];
  // A hint goes first. The rating that it displaces begins again, and comes out the same.
  const next = waiting.find(([, { kind }]) => kind === "hint") ?? waiting[0];
  awake = next !== undefined;
  if (!next) return;
  const [id, { kind, board, player, effort, seed = 0 }] = next;
  if (id !== inHand && kind === "playout") engine.beginPlayout(board, effort, seed);
  else if (id !== inHand) engine.begin(board, player, effort);
  inHand = id;
  if (engine.think()) finish(id, answers[kind]());
  else if (performance.now() > lastSent + heartbeatMilliseconds) send({ kind: "working" });
  wakeUp.port2.postMessage(null);
}

async function start(packedWasm: string): Promise<MainModule | undefined> {
  const wasmBinary = await unpack(packedWasm);
  // Unpacking has checked the bytes, so what is missing is the browser's: its SIMD instructions.
  if (WebAssembly.validate(wasmBinary)) return (engine = await createEngine({ wasmBinary }));
  send({ kind: "failed", failure: "unsupported" });
  return undefined;
}

async function takeWeights(files: PackedWeights): Promise<void> {
  if (!(await starting)) return;
  for (const [name, packed] of Object.entries(files)) {
    if (!engine.giveWeights(name, await unpack(packed))) throw new Error(`${name} is damaged`);
  }
  send({ kind: "took-weights" });
}

wakeUp.port1.onmessage = workOneSlice;
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    starting = start(data.packedWasm);
  } else if (data.kind === "weights") {
    takeWeights(data.files).catch(() => send({ kind: "failed", failure: "stopped" }));
  } else if (data.kind === "cancel") {
    finish(data.id, "");
  } else {
    questions.set(data.id, data.question);
    if (!awake) workOneSlice();
  }
});
