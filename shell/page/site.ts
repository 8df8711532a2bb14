import type { Language } from "./shared.ts";

/** The file's name, and the length and checksum of its function's text. */
export type PartFile = [name: string, length: number, checksum: number];

/** What the build writes into index.html, where it travels while the browser is still asking for the scripts. */
export interface Site {
  parts: Record<string, PartFile>;
  /** Each has its name in the language itself. */
  languages: { tag: string; name: string; direction: string }[];
  english: Language["wordings"];
  /** Rubik with the English letters, in base64. */
  font: string;
  /** The game's module, packed. Its script is a part. */
  gameWasm: string;
}

/** FNV-1a */
export function checksumOf(text: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}
