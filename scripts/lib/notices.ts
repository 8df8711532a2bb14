import { readFileSync } from "node:fs";
import { fontFolder } from "./fonts.ts";

const read = (path: string): string => readFileSync(path, "utf8").trim();

/** The licences that must travel with the built game. */
export function notices(): string {
  const licences = {
    twenty48: read("LICENSE"),
    "Dear ImGui": read(`${process.env.TWENTY48_IMGUI_DIR ?? ""}/LICENSE.txt`),
    "JSON for Modern C++": read("scripts/lib/licences/nlohmann_json.txt"),
    RapidJSON: read("scripts/lib/licences/RapidJSON.txt"),
    CodeMirror: read("node_modules/@codemirror/view/LICENSE"),
    Lezer: read("node_modules/@lezer/common/LICENSE"),
    Comlink: read("node_modules/comlink/LICENSE"),
    "The Rubik font": read(`${fontFolder}/LICENSE_FONT`),
  };
  const sections = Object.entries(licences).map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}\n`);
  return ["The game 2048 was created by Gabriele Cirulli.\n", ...sections].join("\n\n");
}
