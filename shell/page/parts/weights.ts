import { type Parts, parts } from "./registry.ts";

/** Set by the build, which makes one such file for each stage. */
declare const STAGE: Partial<Parts>;

Object.assign(parts, STAGE);
