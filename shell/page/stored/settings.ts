import { efforts, levelChoices, oneOf, players } from "../../words/vocabulary.ts";
import { parseObject, type Store } from "./store.ts";
import { Source } from "../source.ts";

const key = "settings";

// Each setting's values, the default first.
const choices = {
  sound: [true, false],
  vibration: [true, false],
  reducedMotion: [null, true, false],
  directionButtons: [false, true],
  clock: [false, true],
  theme: ["system", "light", "dark"],
  colours: ["sunset", "classic"],
  player: players,
  effort: ["normal", ...efforts],
  level: levelChoices,
  lessonOffered: [false, true],
} as const;

type Choices = typeof choices;
export type SettingName = keyof Choices;

export class Settings extends Source {
  // Kept whole, so that fields and values from a later version survive.
  #fields: Record<string, unknown> = {};
  readonly #store: Store;

  constructor(store: Store) {
    super();
    this.#store = store;
    const read = (): void => {
      this.#fields = { ...this.#fields, ...parseObject(store.read(key)) };
      this.tell();
    };
    read();
    store.watch(key, read);
  }

  get<Name extends SettingName>(name: Name): Choices[Name][number] {
    return oneOf<Choices[Name][number]>(choices[name], this.#fields[name]) ?? choices[name][0];
  }

  get fields(): Readonly<Record<string, unknown>> {
    return this.#fields;
  }

  change(changes: Record<string, unknown>): void {
    // Ours win over the stored ones, which are stale if storage is full.
    this.#fields = { ...parseObject(this.#store.read(key)), ...this.#fields, ...changes };
    this.#store.write(key, JSON.stringify(this.#fields));
    this.tell();
  }
}
