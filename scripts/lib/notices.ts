import { readFileSync } from "node:fs";
import { fontFolder } from "./fonts.ts";

/** The licences that must travel with the built game, taken from the installed copies. */
export function notices(): string {
  const licences = {
    twenty48: "LICENSE",
    "Dear ImGui": `${process.env.TWENTY48_IMGUI_DIR ?? ""}/LICENSE.txt`,
    "The Rubik font": `${fontFolder}/LICENSE_FONT`,
  };
  const sections = Object.entries(licences).map(
    ([name, path]) => `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(path, "utf8").trim()}\n`,
  );
  return ["The game 2048 was created by Gabriele Cirulli.\n", ...sections].join("\n\n");
}
