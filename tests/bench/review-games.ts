// Games for measuring and testing the review: played by a named player, or with a blunder planted in them.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Direction, type Effort, type HintOptions, load } from "twenty48";
import { begin, encode, type Game, isOver, move, type Position, splitMix } from "../../examples/records.ts";

export interface Fault {
  move: number;
  played: Direction;
  best: Direction;
  grade: "inaccuracy" | "mistake" | "blunder";
}

export interface Review {
  accuracy: number;
  moves: number;
  mistakes: Fault[];
}

/** Gives the index in `directions` of a legal move. */
export type Chooser = (position: Position) => number;

export const directions: readonly Direction[] = ["up", "right", "down", "left"];
const nativeCommand = join(import.meta.dirname, "../../build/bin/twenty48");
const engine = await load();

export function codeOf({ cells }: Position): string {
  return cells.map((tile) => tile.toString(18)).join("");
}

export function legalMoves(position: Position): number[] {
  return [...directions.keys()].filter((direction) => move(position, direction));
}

/** A player's value for each direction, and -Infinity for a blocked one. */
export function valuesOf(position: Position, options: HintOptions): number[] {
  const { moves } = engine.hint(codeOf(position), options);
  return directions.map((direction) => moves[direction] ?? -Infinity);
}

export function player(options: HintOptions): Chooser {
  return (position) => directions.indexOf(engine.hint(codeOf(position), options).best ?? "up");
}

export const randomPlayer: Chooser = (position) => {
  const legal = legalMoves(position);
  return legal[Number(splitMix(~position.state).draw % BigInt(legal.length))] ?? 0;
};

/** A game to its end or to `mostMoves`, with the position before each move. */
export function play(seed: number, choose: Chooser, mostMoves = Infinity): Game & { positions: Position[] } {
  const actions: number[] = [];
  const positions: Position[] = [];
  for (let now: Position | null = begin(seed); now && !isOver(now) && actions.length < mostMoves;) {
    const direction = choose(now);
    actions.push(direction);
    positions.push(now);
    now = move(now, direction);
  }
  return { seed, help: 0, start: "n", actions, positions };
}

/** At the effort that the hints of a game had, or it would not be judged by the same mind. */
export function review(game: Game, effort: Effort = "fast"): Review {
  const options = { input: encode(game), encoding: "utf8", stdio: "pipe", maxBuffer: Infinity } as const;
  return JSON.parse(execFileSync(nativeCommand, ["review", "-", "--effort", effort, "--json"], options)) as Review;
}

/** By the rules alone: the chance that the spawn after this legal move ends the game. */
function riskOf(position: Position, direction: number): number {
  const cells = Array.from(engine.slide(codeOf(position), directions[direction] ?? "up").board, (tile) =>
    parseInt(tile, 18),
  );
  // With two empty cells, one is left after the spawn.
  if (cells.filter((tile) => tile === 0).length > 1) return 0;
  const endsWith = (spawn: number): number =>
    Number(isOver({ ...position, cells: cells.map((tile) => tile || spawn) }));
  return 0.9 * endsWith(1) + 0.1 * endsWith(2);
}

/** A move that ends the game nine times in ten or more, where the move that was played risked nothing. */
export function deadlyMove(position: Position, played: number): number | undefined {
  if (position.cells.filter((tile) => tile === 0).length > 1 || riskOf(position, played) > 0) return undefined;
  return legalMoves(position).find((direction) => riskOf(position, direction) >= 0.9);
}
