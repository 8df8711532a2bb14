import { direction, notation, read, reason, record } from "../words/en.json";
import { sayWith } from "../words/say.ts";

export const say = sayWith({ direction, notation, read, reason, record });
