// Holds the user's code apart: in a worker, inside a frame that has no origin and may fetch nothing.
import packedWasm from "embed:wasm";
import runtime from "embed:worker";
import { type Remote, wrap } from "comlink";
import { lineOfSyntaxError } from "./editor.ts";
import { type Answer, type Choice, type Fault, heartbeat, type PlayedGame, type Runner } from "./protocol.ts";

// The frame's only script. docs/embedding.md gives its hash, for a host's policy, so it has to stay exactly so.
const frameScript =
  "onmessage=({source,data,ports:[work,news]})=>{if(source!==parent)return;news.postMessage({});try{" +
  "const w=new Worker(URL.createObjectURL(new Blob([data],{type:'text/javascript'})));" +
  "w.onerror=e=>{e.preventDefault();news.postMessage({failed:true,text:e.message,line:e.lineno})};" +
  "w.postMessage(0,[work])}catch{news.postMessage({failed:true})}}";
const framePolicy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
const soundCode = "const score = () => 0";
const linesBefore = runtime.split("\n").length;

/** In ticks of the watchdog: how long the user's code may be silent, and the start of the frame or the worker. */
const patience = { tick: 250, code: 5, frame: 8, worker: 60 };

export class Failure extends Error {
  /** Nothing if the sandbox was only closed. */
  readonly fault: Fault | undefined;

  constructor(fault?: Fault) {
    super(fault?.kind);
    this.fault = fault;
  }
}

/** Each call rejects with a Failure once the code has failed, or the sandbox is closed. */
export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #runner: Remote<Runner>;
  readonly #ready: Promise<unknown>;
  readonly #awaited = new Set<(failure: Failure) => void>();
  readonly #watchdog = setInterval(() => this.#tick(), patience.tick);
  #failure: Failure | undefined;
  #stage: "frame" | "worker" | "code" = "frame";
  #silentTicks = 0;
  #callsInCode = 0;

  constructor(code: string) {
    const [work, news] = [new MessageChannel(), new MessageChannel()];
    const script = `${runtime};function defineScore(){\n${code}\n;return typeof score==="function"&&score}`;
    work.port1.addEventListener("message", ({ data }) => {
      this.#silentTicks = 0;
      if (data === heartbeat.message) this.#stage = "code";
    });
    news.port1.onmessage = ({
      data: { failed, text, line = 0 },
    }: MessageEvent<{ failed?: true; text?: string; line?: number }>) => {
      const cause = {
        kind: "threw",
        text: text?.replace(/^Uncaught /, ""),
        line: Math.min(line - linesBefore, code.split("\n").length),
      } as const;
      if (!failed) this.#stage = "worker";
      else if (text) this.close(cause);
      else void this.#explainSilence(code);
    };
    this.#runner = wrap(work.port1);
    this.#ready = this.#await(
      this.#runner.load(packedWasm, linesBefore).catch(() => ({ fault: { kind: "forbidden" } })),
      true,
    );
    this.#ready.catch(() => undefined);

    this.#frame.sandbox.add("allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${framePolicy}"><script>${frameScript}</script>`;
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(script, "*", [work.port2, news.port2]);
    document.body.append(this.#frame);
  }

  async choose(board: string, depth: number): Promise<Choice> {
    await this.#ready;
    return this.#await(this.#runner.choose(board, depth), true);
  }

  /** `player` is a formula's name, or `own`. */
  async playGame(player: string, depth: number, seed: number): Promise<PlayedGame> {
    await this.#ready;
    return this.#await(this.#runner.playGame(player, depth, seed), player === "own");
  }

  close(fault?: Fault): void {
    const failure = (this.#failure ??= new Failure(fault));
    clearInterval(this.#watchdog);
    this.#frame.remove();
    for (const reject of this.#awaited) reject(failure);
  }

  #await<Value>(answer: Promise<Answer<Value>>, runsCode: boolean): Promise<Value> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#callsInCode += Number(runsCode);
    return new Promise((resolve, reject) => {
      this.#awaited.add(reject);
      const settle = (given: Answer<Value>): void => {
        this.#callsInCode -= Number(runsCode);
        if ("fault" in given) this.close(given.fault);
        else resolve(given.value);
        this.#awaited.delete(reject);
      };
      answer.then(settle).catch((error: unknown) => this.close({ kind: "threw", text: String(error) }));
    });
  }

  /** Firefox tells no more of a syntax error than of a worker that is forbidden. Sound code tells the two apart. */
  async #explainSilence(code: string): Promise<void> {
    clearInterval(this.#watchdog);
    const probe = code === soundCode ? undefined : new Sandbox(soundCode);
    const isAllowed = probe && (await probe.#ready.catch(() => false));
    probe?.close();
    this.close(
      isAllowed ? { kind: "threw", text: "SyntaxError", line: lineOfSyntaxError(code) } : { kind: "forbidden" },
    );
  }

  /** Counting ticks, and not time, a page that was itself held up blames nobody. */
  #tick(): void {
    this.#silentTicks = this.#callsInCode > 0 ? this.#silentTicks + 1 : 0;
    if (this.#silentTicks > patience[this.#stage])
      this.close({ kind: this.#stage === "frame" ? "forbidden" : "endless" });
  }
}
