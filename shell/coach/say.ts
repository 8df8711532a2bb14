import { coach, direction, notation, read, reason, record } from "../words/en.json";
import { sayWith } from "../words/say.ts";

export const say = sayWith({ coach, direction, notation, read, reason, record });
