// Progress is the JSON text {"done": [ID, ...]}. An id is a short hash, and no board.
import { parseObject } from "../page/stored/storage.ts";

export function doneIds(text: string): string[] {
  const done = parseObject(text)?.done;
  return Array.isArray(done) ? done.filter((id): id is string => typeof id === "string" && /^\w{1,12}$/.test(id)) : [];
}

export function progressOf(ids: Iterable<string>): string {
  return JSON.stringify({ done: [...new Set(ids)].sort() });
}

export function mergeProgress(first: string, second: string): string {
  return progressOf([...doneIds(first), ...doneIds(second)]);
}
