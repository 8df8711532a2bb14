// localStorage, which may be blocked, full, cleared at any moment, or hold anything.
import { attempt } from "../dom.ts";

type Key = "twenty48:best" | "twenty48:settings";

export function read(key: Key): string {
  return attempt(() => localStorage.getItem(key)) ?? "";
}

export function write(key: Key, value: string): void {
  attempt(() => localStorage.setItem(key, value));
}

/** Calls back when another tab may have changed the key, or cleared everything. */
export function watch(key: Key, changed: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) changed();
  });
  // A page that was kept for Back and Forward heard nothing meanwhile.
  addEventListener("pageshow", (event) => {
    if (event.persisted) changed();
  });
}

export function asObject(value: unknown): Record<string, unknown> | undefined {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : undefined;
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  return asObject(attempt((): unknown => JSON.parse(text)));
}

export function isUint32(value: unknown): value is number {
  return typeof value === "number" && value === value >>> 0;
}
