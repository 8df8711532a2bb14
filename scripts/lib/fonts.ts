import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import type { Wordings } from "./words.ts";

export const fontFolder = "node_modules/@expo-google-fonts/rubik";

export const digits = "0123456789";

/** Rubik Bold, cut down to these characters. */
export function cutFont(characters: string, targetFormat: "sfnt" | "woff2"): Promise<Buffer> {
  const whole = readFileSync(`${fontFolder}/700Bold/Rubik_700Bold.ttf`);
  // Arabic letters join through further glyphs. Other scripts would gain only ligatures and variants.
  if (/\p{Script=Arabic}/u.test(characters)) return subsetFont(whole, characters, { targetFormat });
  // The page's few short words do without kerning, which would add 2.6 KB before the first move.
  const features = targetFormat === "woff2" ? { keepFeatures: [] } : {};
  return subsetFont(whole, characters, { targetFormat, noLayoutClosure: true, ...features });
}

/** In base64, with every character of these wordings, of the game's name and of any figure. */
export async function cutPageFont(wordings: Wordings): Promise<string> {
  const texts = Object.values(wordings).flatMap((wording) =>
    typeof wording === "string" ? wording : Object.values(wording),
  );
  const characters = `${texts.join("").replace(/{\w+}/g, "")}twenty${digits},.%+\u00a0\u202f`;
  return (await cutFont(characters, "woff2")).toString("base64");
}
