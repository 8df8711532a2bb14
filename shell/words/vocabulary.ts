// The names that the page, the engine and a host share.

export const directions = ["up", "right", "down", "left"] as const;
export type Direction = (typeof directions)[number];

export const players = ["expert", "coach", "corner", "edge", "greedy", "quick"] as const;
export type Player = (typeof players)[number];

export const efforts = ["fast", "normal", "deep"] as const;
export type Effort = (typeof efforts)[number];

/** With `auto`, the page chooses. */
export const levelChoices = ["auto", "beginner", "casual", "strong", "expert"] as const;

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export function oneOf<T>(choices: readonly T[], value: unknown): T | undefined {
  return choices.find((choice) => choice === value);
}

/** The players of the article, simplest first. */
export const formulas = ["greedy", "edge", "corner"] as const;
