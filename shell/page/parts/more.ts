import dialogsMarkup from "embed:dialogs";
import styleFile from "embed:style-file";
import packedWasm from "embed:wasm";
import createStats from "../../../build/wasm/web/stats.cjs";
import { startMore } from "../../more/more.ts";
import type { StatsModule } from "../../stats/ledger.ts";
import { translateMarkup } from "../../words/markup.ts";
import { removeHiddenFeatures } from "../parameters.ts";
import { addToHead } from "./load.ts";
import { parts } from "./registry.ts";
import { unpack } from "./unpack.ts";

parts.more = async (context) => {
  const [module] = await Promise.all([
    unpack(packedWasm).then((wasmBinary) => createStats({ wasmBinary })),
    addToHead(Object.assign(document.createElement("link"), { rel: "stylesheet", href: styleFile })),
  ]);
  // It is fixed at build time, and holds nothing from a user.
  document.body.insertAdjacentHTML("beforeend", dialogsMarkup);
  removeHiddenFeatures(document);
  translateMarkup();
  return startMore(context, module as StatsModule);
};
