// The host's storage, which may be missing, blocked, full, cleared at any moment, or hold anything.
import { currentHost } from "../../host/host.ts";
import { attempt } from "../dom.ts";

type Key = `twenty48:${"best" | "settings" | "stats" | "practice"}`;

export interface Store {
  read(key: Key): string | null;
  write(key: Key, value: string): void;
  watch(key: Key, changed: () => void): void;
}

/** The only way to localStorage, so a build whose host does without this holds no trace of it. */
export const browserStorage: Store = {
  read: (key) => localStorage.getItem(key),
  write: (key, value) => localStorage.setItem(key, value),
  watch(key, changed) {
    addEventListener("storage", (event) => {
      if (event.key === key || event.key === null) changed();
    });
    // A page that was kept for Back and Forward heard nothing meanwhile.
    addEventListener("pageshow", (event) => {
      if (event.persisted) changed();
    });
  },
};

export function read(key: Key): string {
  return attempt(() => currentHost().storage?.read(key)) ?? "";
}

export function write(key: Key, value: string): void {
  attempt(() => currentHost().storage?.write(key, value));
}

/** Calls back when another tab may have changed the key, or cleared everything. */
export function watch(key: Key, changed: () => void): void {
  currentHost().storage?.watch(key, changed);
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
