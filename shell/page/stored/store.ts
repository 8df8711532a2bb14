import { attempt } from "../dom.ts";

const prefix = "twenty48:";

/** The host's storage, which may be missing, blocked, full, cleared at any moment, or hold anything. */
export class Store {
  readonly #storage: Storage | undefined;
  #whenFull: (() => void) | undefined;

  /** `whenFull` is called once at most. */
  constructor(open: (() => Storage) | undefined, whenFull: () => void) {
    this.#storage = open && attempt(open);
    this.#whenFull = whenFull;
  }

  /** Whether there is any, and so whether other tabs can be heard. */
  get exists(): boolean {
    return Boolean(this.#storage);
  }

  read(key: string): string {
    return attempt(() => this.#storage?.getItem(prefix + key)) ?? "";
  }

  /** False if it was not kept. */
  write(key: string, value: string): boolean {
    try {
      this.#storage?.setItem(prefix + key, value);
      return this.exists;
    } catch (error) {
      if ((error as Error).name !== "QuotaExceededError") return false;
      this.#whenFull?.();
      this.#whenFull = undefined;
      return false;
    }
  }

  remove(key: string): void {
    attempt(() => this.#storage?.removeItem(prefix + key));
  }

  keysFrom(start: string): string[] {
    const keys = attempt(() => Object.keys(this.#storage ?? {})) ?? [];
    return keys.filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length));
  }

  /** Calls back when another tab may have changed a key that starts so, or cleared everything. */
  watch(start: string, changed: () => void): void {
    addEventListener("storage", ({ key }) => (key?.startsWith(prefix + start) ?? true) && changed());
    // A page that was kept for Back and Forward heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && changed());
  }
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
