// The workshop, where a player writes a scoring function.
import markup from "embed:markup";
import style from "embed:style";
import packedWasm from "embed:wasm";
import createWorkshop from "../../build/wasm/web/workshop.cjs";
import type { Coach } from "../coach/coach.ts";
import { showTiles } from "../output/tile-cells.ts";
import { byId, reveal } from "../page/dom.ts";
import type { Page } from "../page/page.ts";
import { mount } from "../page/parts/mount.ts";
import { unpack } from "../page/parts/unpack.ts";
import { keepText } from "../words/markup.ts";
import { say, sentences } from "../words/say.ts";
import { bindDrafts } from "./drafts.ts";
import type { Fault, WorkshopModule } from "./protocol.ts";
import { bindRank } from "./rank.ts";
import { Failure } from "./sandbox.ts";
import { bindWatch } from "./watch.ts";

const longestQuote = 300;

function describeFault({ kind, text = "", line = 0, tiles }: Fault): string {
  const quote = text.slice(0, longestQuote);
  const causes = {
    threw: line > 0 ? say("workshop.errorAt", { line, text: quote }) : say("workshop.error", { text: quote }),
    notNumber: say("workshop.notNumber", { text: quote }),
    noFunction: say("workshop.noFunction"),
    endless: say("workshop.endless"),
    forbidden: say("workshop.forbidden"),
  };
  return sentences(causes[kind], tiles && say("workshop.onBoard"));
}

function showFault(fault?: Fault): void {
  keepText(byId("workshop-fault"), () => (fault ? describeFault(fault) : ""));
  byId("workshop-picture").hidden = !fault?.tiles;
  if (fault?.tiles) showTiles(byId("workshop-board"), Array.from(fault.tiles, Number));
}

/** Returns the way to open it. */
export async function start(page: Page, loadCoach: () => Promise<Coach>): Promise<() => void> {
  const { dialogs, store } = page;
  const module = (await createWorkshop({ wasmBinary: await unpack(packedWasm) })) as WorkshopModule;
  const coach = await loadCoach();
  mount(markup, style);
  const editor = bindDrafts(store);
  const open = (): void => {
    dialogs.close("coach");
    dialogs.open("workshop");
  };
  const takeOrder = (): { code: string; depth: number } => {
    showFault();
    return { code: editor.text, depth: Number(byId("workshop-depth", HTMLSelectElement).value) };
  };
  const fail = (failure: unknown): void => {
    if (!(failure instanceof Failure) || !failure.fault) return;
    open();
    showFault(failure.fault);
    editor.pointAt(failure.fault.line ?? 0);
    reveal(byId("workshop-trouble"));
  };
  const bench = { ...page, module, coach, takeOrder, fail };
  bindWatch(bench);
  bindRank(bench);
  return open;
}
