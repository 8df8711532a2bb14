// The form in which shell/page/parts/load.ts takes a part: a script that leaves one function in the shared object.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { checksumOf, type PartFile } from "../../shell/page/site.ts";

/** In ASCII, since a host's server may name another encoding, and safe inside a <script>. */
export function asScript(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]|</g, escape);
}

/** Names a file by its content, so that no cache can mix two versions. */
export function writeHashed(folder: string, name: string, content: string): string {
  const hashed = name.replace(".", `.${createHash("sha256").update(content).digest("hex").slice(0, 10)}.`);
  writeFileSync(`${folder}/${hashed}`, content);
  return hashed;
}

export function writePart(folder: string, name: string, body: string): PartFile {
  const text = `function(...inputs){${body}}`;
  return [writeHashed(folder, `${name}.js`, `"use strict";twenty48.part=${text}`), text.length, checksumOf(text)];
}

/** A part that is only data. */
export function writeDataPart(folder: string, name: string, data: unknown): PartFile {
  return writePart(folder, name, `return ${asScript(data)}`);
}

/** The one script whose name never changes. By it an open page can tell that the site has moved on. */
export function writeReleaseList(folder: string, files: PartFile[]): void {
  writeFileSync(`${folder}/release.js`, `twenty48.part=()=>${asScript(files.map(([name]) => name))}`);
}
