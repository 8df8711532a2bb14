import type { Saves } from "../host.ts";

interface Cloud {
  /** Empty when there is no save. */
  read(): Promise<string>;
  write(data: string): Promise<void>;
}

/** In milliseconds: the rest after a failure. */
const patience = 5000;

function wait(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, patience));
}

/** Writes nothing until the cloud's save has been read and taken in, however long that takes. Then one write at a time. */
export class CloudSave {
  readonly #cloud: Cloud;
  /** Unknown until read. */
  #stored: string | undefined;
  #latest: string | undefined;
  #isWriting = false;

  constructor(cloud: Cloud, saves: Saves) {
    this.#cloud = cloud;
    void this.#read(saves);
  }

  save(data: string): void {
    this.#latest = data;
    void this.#write();
  }

  async #read(saves: Saves): Promise<void> {
    while (this.#stored === undefined) {
      try {
        this.#stored = (await this.#cloud.read()) || "";
      } catch {
        await wait();
      }
    }
    if (!this.#stored) return this.#write();
    // What was played meanwhile comes back in the save that follows a merge.
    const hasChanged = this.#latest !== undefined;
    this.#latest = undefined;
    if (hasChanged) saves.merge(this.#stored);
    else saves.load(this.#stored);
  }

  async #write(): Promise<void> {
    if (this.#isWriting || this.#stored === undefined) return;
    this.#isWriting = true;
    while (this.#latest !== undefined && this.#latest !== this.#stored) {
      const data: string = this.#latest;
      // However long it takes: a write cannot be called off, and might land after the next.
      await this.#cloud.write(data).then(() => (this.#stored = data), wait);
    }
    this.#isWriting = false;
  }
}
