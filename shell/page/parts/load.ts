import { type Parts, parts } from "./registry.ts";

/** Set by the build: each file's name, with the hash of its content. */
declare const FILE_NAMES: Record<keyof Parts, string>;

export function addToHead(element: HTMLElement): Promise<void> {
  return new Promise((resolve, reject) => {
    element.addEventListener("load", () => resolve());
    element.addEventListener("error", () => {
      element.remove();
      reject(new Error("A file did not load"));
    });
    document.head.append(element);
  });
}

export async function loadPart<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  if (!parts[name]) await addToHead(Object.assign(document.createElement("script"), { src: FILE_NAMES[name] }));
  const part = parts[name];
  if (!part) throw new Error(`The ${name} file is damaged`);
  return part;
}
