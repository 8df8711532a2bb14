// Records in plain TypeScript, following docs/records.md and sharing no code with the C++. A model for a port to
// another language, and the tests' second opinion.
import { crc32 } from "node:zlib";

export interface Game {
  seed: number;
  help: number;
  start: string;
  actions: number[];
}

export interface Position {
  cells: number[];
  score: number;
  moves: number;
  state: bigint;
}

export const undo = 4;
const base62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const zeroToThree = [0, 1, 2, 3];

export function splitMix(before: bigint): { state: bigint; draw: bigint } {
  const state = BigInt.asUintN(64, before + 0x9e3779b97f4a7c15n);
  let z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return { state, draw: z ^ (z >> 31n) };
}

function spawn({ cells, score, moves, state: before }: Position): Position {
  const { state, draw } = splitMix(before);
  const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
  const chosen = empty[Number(((draw >> 32n) * BigInt(empty.length)) >> 32n)];
  const exponent = ((draw & 0xffffffffn) * 10n) >> 32n === 0n ? 2 : 1;
  return { cells: cells.map((tile, cell) => (cell === chosen ? exponent : tile)), score, moves, state };
}

export function begin(seed: number, start = "n"): Position {
  const cells = Array.from(start === "n" ? "0".repeat(16) : start, (tile) => parseInt(tile, 18));
  const position = { cells, score: 0, moves: 0, state: BigInt(seed) };
  return start === "n" ? spawn(spawn(position)) : position;
}

/** Null when the move changes nothing. */
export function move(position: Position, direction: number): Position | null {
  const cells = [...position.cells];
  let { score } = position;
  for (const line of zeroToThree) {
    const places = zeroToThree.map((step) => (direction % 2 ? 4 * line + step : 4 * step + line));
    if (direction === 1 || direction === 2) places.reverse();
    const tiles = places.map((place) => cells[place]).filter(Boolean);
    for (const place of places) {
      let tile = tiles.shift() ?? 0;
      if (tile === tiles[0]) {
        tiles.shift();
        score += 2 ** ++tile;
      }
      cells[place] = tile;
    }
  }
  if (cells.every((tile, cell) => tile === position.cells[cell])) return null;
  return spawn({ cells, score, moves: position.moves + 1, state: position.state });
}

export function isOver(position: Position): boolean {
  return zeroToThree.every((direction) => !move(position, direction));
}

/** Throws on an action that the rules forbid. */
export function replay({ seed, start, actions }: Game): Position {
  let now = begin(seed, start);
  let earlier: Position[] = [];
  for (const action of actions) {
    const next = action !== undo ? move(now, action) : isOver(now) ? null : earlier.pop();
    if (!next) throw new Error(`a forbidden action follows move ${now.moves}`);
    // Only practice can go back more than one move.
    if (!start) earlier = [];
    if (action !== undo) earlier.push(now);
    now = next;
  }
  return now;
}

export function encode({ seed, help, start, actions }: Game): string {
  const groups = Array.from({ length: Math.ceil(actions.length / 5) }, (_, group) => {
    const n = actions.slice(5 * group, 5 * group + 5).reduce((sum, action, place) => sum + action * 5 ** place, 0);
    return base62.charAt(Math.floor(n / 62)) + base62.charAt(n % 62);
  });
  const text = `t48v1-${seed}-${help}-${start}-${actions.length}-${groups.join("")}-`;
  return text + crc32(text).toString(16).padStart(8, "0");
}

/** Throws on a damaged record. */
export function decode(record: string): Game {
  const [, seed, help, start = "", count, packed = ""] = record.split("-");
  const actions = Array.from({ length: Math.min(Number(count), packed.length * 2.5) }, (_, index) => {
    const at = 2 * Math.floor(index / 5);
    const n = 62 * base62.indexOf(packed.charAt(at)) + base62.indexOf(packed.charAt(at + 1));
    return Math.floor(n / 5 ** (index % 5)) % 5;
  });
  const game = { seed: Number(seed) >>> 0, help: Number(help) & 3, start, actions };
  if (encode(game) !== record) throw new Error("the record is damaged");
  return game;
}
