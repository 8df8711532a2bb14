// Runs the user's code, inside the frame of sandbox.ts.
import { expose } from "comlink";
import createWorkshop from "../../build/wasm/web/workshop.cjs";
import type { Scoring } from "../package/scoring.ts";
import type { Score } from "../package/types.ts";
import { unpack } from "../page/parts/unpack.ts";
import { type Answer, type Fault, heartbeat, type Runner, type WorkshopModule } from "./protocol.ts";

/** sandbox.ts adds this to the script, with the user's code as its body. */
declare function defineScore(): Score | false;

let module: WorkshopModule & Scoring;
let firstLine = 0;

function faultOf(thrown: unknown): Fault {
  const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
  const lines = [...stack.matchAll(/:(\d+):\d+\)?$/gm)].map(([, line]) => Number(line) - firstLine);
  const text = thrown instanceof Error || typeof thrown === "string" ? String(thrown) : `[${typeof thrown}]`;
  return { kind: "threw", text, line: lines.find((line) => line > 0) };
}

function answerWith<Value>(value: Value | undefined): Answer<Value> {
  if (value) return { value };
  const { thrown, answer } = module.fault ?? {};
  const fault: Fault = answer ? { kind: "notNumber", text: answer } : faultOf(thrown);
  return { fault: { ...fault, tiles: module.failedOn() } };
}

function runnerFor(port: MessagePort): Runner {
  let beatAt = 0;
  const beat = (): void => {
    if (Date.now() < beatAt) return;
    beatAt = Date.now() + heartbeat.interval;
    port.postMessage(heartbeat.message);
  };
  return {
    async load(packedWasm, linesBefore) {
      firstLine = linesBefore;
      module = (await createWorkshop({ wasmBinary: await unpack(packedWasm) })) as WorkshopModule;
      beat();
      try {
        const score = defineScore();
        if (!score) return { fault: { kind: "noFunction" } };
        module.score = (board) => {
          beat();
          return score(board);
        };
        return { value: true };
      } catch (thrown) {
        return { fault: faultOf(thrown) };
      }
    },
    choose: (board, depth) => answerWith(module.choose(board, depth)),
    playGame: (player, depth, seed) => answerWith(module.playGame(player, depth, seed)),
  };
}

// Nobody listens to it, and a flood of messages would slow the page.
Reflect.deleteProperty(self, "postMessage");
addEventListener("message", ({ ports: [port] }) => port && expose(runnerFor(port), port), { once: true });
