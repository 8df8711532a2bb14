import dialogMarkup from "embed:dialog";
import dockMarkup from "embed:dock";
import exercises from "embed:exercises";
import styleFile from "embed:style-file";
import packedWasm from "embed:wasm";
import createPractice from "../../../build/wasm/web/practice.cjs";
import type { PracticeModule } from "../../practice/context.ts";
import { startPractice } from "../../practice/practice.ts";
import { translateMarkup } from "../../words/markup.ts";
import { byId } from "../dom.ts";
import { addToHead } from "./load.ts";
import { parts } from "./registry.ts";
import { unpack } from "./unpack.ts";

parts.practice = async (context) => {
  const [module] = await Promise.all([
    unpack(packedWasm).then((wasmBinary) => createPractice({ wasmBinary })),
    addToHead(Object.assign(document.createElement("link"), { rel: "stylesheet", href: styleFile })),
  ]);
  if (!module.load(exercises)) throw new Error("The exercises are damaged");
  // Both are fixed at build time, and hold nothing from a user.
  byId("dock").insertAdjacentHTML("afterbegin", dockMarkup);
  document.body.insertAdjacentHTML("beforeend", dialogMarkup);
  translateMarkup();
  return startPractice(context, module as PracticeModule);
};
