import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

export const fontFolder = "node_modules/@expo-google-fonts/rubik";

export const digits = "0123456789";
export const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Rubik Bold, cut down to these characters. */
export function cutFont(characters: string, targetFormat: "sfnt" | "woff2"): Promise<Buffer> {
  const whole = readFileSync(`${fontFolder}/700Bold/Rubik_700Bold.ttf`);
  return subsetFont(whole, characters, { targetFormat, noLayoutClosure: true });
}
