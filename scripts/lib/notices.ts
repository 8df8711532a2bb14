import { readFileSync } from "node:fs";
import { fontFolder } from "./fonts.ts";

const read = (path: string): string => readFileSync(path, "utf8").trim();

/** For a library that installs its headers without its licence file, whose terms are the same as ours. */
const mitLicence = (copyright: string): string => read("LICENSE").replace(/^Copyright .*$/m, copyright);

/** The licences that must travel with the built game. */
export function notices(): string {
  const licences = {
    twenty48: read("LICENSE"),
    "Dear ImGui": read(`${process.env.TWENTY48_IMGUI_DIR ?? ""}/LICENSE.txt`),
    "JSON for Modern C++": mitLicence("Copyright (c) 2013-2025 Niels Lohmann"),
    RapidJSON: mitLicence("Copyright (C) 2015 THL A29 Limited, a Tencent company, and Milo Yip"),
    "The Rubik font": read(`${fontFolder}/LICENSE_FONT`),
  };
  const sections = Object.entries(licences).map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}\n`);
  return ["The game 2048 was created by Gabriele Cirulli.\n", ...sections].join("\n\n");
}
