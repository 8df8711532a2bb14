// Games for the tests, made and judged by the second implementation in examples/records.ts.
import { begin, decode, encode, isOver, move, replay, splitMix, undo } from "../../../examples/records.ts";

export const codeOf = ({ cells }) => cells.map((tile) => tile.toString(18)).join("");

/** The record of random play to the end of the game, with about one move in `undoEvery` undone. */
export function randomRecord({ seed, start = "n", help = 0, undoEvery = Infinity }) {
  const actions = [];
  let choices = { state: ~BigInt(seed) };
  for (let now = begin(seed, start); !isOver(now);) {
    choices = splitMix(choices.state);
    const direction = Number(choices.draw % 4n);
    const next = move(now, direction);
    if (!next) continue;
    actions.push(direction);
    if (Number(choices.draw >> 40n) % undoEvery === 1 && !isOver(next)) actions.push(undo);
    else now = next;
  }
  return encode({ seed, start, help, actions });
}

/** The move of the player `quick`, from 0 for up, clockwise: the first with the most points plus 16 for each empty cell. */
export function quickMove(position) {
  const worthOf = (next) => (next ? next.score + 16 * next.cells.filter((tile) => tile === 0).length : -1);
  const worths = [0, 1, 2, 3].map((direction) => worthOf(move(position, direction)));
  return worths.indexOf(Math.max(...worths));
}

/** The last position of that player's game. */
export function quickGame(seed) {
  let now = begin(seed);
  while (!isOver(now)) now = move(now, quickMove(now));
  return now;
}

/** What `twenty48 verify --json` should print. */
export function expectedVerdict(record) {
  const game = decode(record);
  const end = replay(game);
  const undos = game.actions.filter((action) => action === undo).length;
  return {
    valid: true,
    score: end.score,
    moves: end.moves,
    board: codeOf(end),
    maxTile: 2 ** Math.max(...end.cells),
    over: isOver(end),
    seed: game.seed,
    practice: game.start !== "n",
    undos,
    hinted: (game.help & 1) !== 0,
    autoplayed: (game.help & 2) !== 0,
    assisted: game.help > 0 || undos > 0,
  };
}

/** A 2048verse replay: two 2s in the top row, moved left, then a 4 in the bottom right corner. */
export const foreignReplay = "4x4-1_00000g03S";
