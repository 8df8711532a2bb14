import packedFont from "embed:canvas-font";
import dialogsMarkup from "embed:dialogs";
import dockMarkup from "embed:dock";
import styleFile from "embed:style-file";
import packedWasm from "embed:wasm";
import createCoach from "../../../build/wasm/web/coach.cjs";
import { startCoach } from "../../coach/coach.ts";
import type { CoachModule } from "../../coach/context.ts";
import { byId } from "../dom.ts";
import { removeHiddenFeatures } from "../parameters.ts";
import { unpack } from "./unpack.ts";
import { addToHead } from "./load.ts";
import { parts } from "./registry.ts";
import { translateMarkup } from "../../words/markup.ts";

parts.coach = async (context) => {
  const [module, font] = await Promise.all([
    unpack(packedWasm).then((wasmBinary) => createCoach({ wasmBinary })),
    unpack(packedFont),
    addToHead(Object.assign(document.createElement("link"), { rel: "stylesheet", href: styleFile })),
  ]);
  // Both are fixed at build time, and hold nothing from a user.
  byId("dock").insertAdjacentHTML("beforeend", dockMarkup);
  document.body.insertAdjacentHTML("beforeend", dialogsMarkup);
  removeHiddenFeatures(document);
  translateMarkup();
  return startCoach(context, module as CoachModule, font);
};
