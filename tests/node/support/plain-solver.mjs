// Exact endgames by their definition, sharing nothing with the solver under test. A board is sixteen exponents.

const lines = {
  up: (line, step) => line + 4 * step,
  right: (line, step) => 4 * line + 3 - step,
  down: (line, step) => line + 12 - 4 * step,
  left: (line, step) => 4 * line + step,
};

function slide(board, direction) {
  const slid = Array(16).fill(0);
  for (let line = 0; line < 4; line++) {
    const tiles = [0, 1, 2, 3].map((step) => board[lines[direction](line, step)]).filter(Boolean);
    for (let step = 0; tiles.length > 0; step++) {
      const tile = tiles.shift();
      slid[lines[direction](line, step)] = tiles[0] === tile ? tiles.shift() + 1 : tile;
    }
  }
  return slid.some((tile, cell) => tile !== board[cell]) ? slid : null;
}

export const tilesOf = (code) => [...code].map((digit) => parseInt(digit, 18));

/** `outcome(slid)` is 1 for a success, 0 for a failure, and otherwise undefined. */
export function solvePlainly(code, outcome) {
  const known = new Map();
  const chancesOn = (board) => Object.keys(lines).map((direction) => worthOf(slide(board, direction)));
  function worthOf(slid) {
    if (!slid) return null;
    const key = String.fromCharCode(...slid);
    if (!known.has(key)) known.set(key, outcome(slid) ?? meanOverSpawns(slid));
    return known.get(key);
  }
  function meanOverSpawns(slid) {
    const empty = [...slid.keys()].filter((cell) => slid[cell] === 0);
    const after = (cell, tile) => Math.max(0, ...chancesOn(slid.with(cell, tile)));
    return empty.reduce((sum, cell) => sum + 0.9 * after(cell, 1) + 0.1 * after(cell, 2), 0) / empty.length;
  }
  const chances = chancesOn(tilesOf(code));
  return Object.fromEntries(Object.keys(lines).map((direction, index) => [direction, chances[index]]));
}

/** Each picture is a code with the walls and any half tile, `.` for a free cell, and `_` for one with at most a 4. */
export function within(target, ...pictures) {
  const stands = (picture, slid, least) =>
    [...picture].every((mark, cell) => !(parseInt(mark, 18) >= least) || slid[cell] === parseInt(mark, 18));
  const walls = [...pictures[0]].filter((mark) => parseInt(mark, 18) >= target).length;
  return (slid) => {
    if (slid.filter((tile) => tile >= target).length > walls)
      return Number(pictures.some((picture) => stands(picture, slid, target)));
    const fits = (picture) =>
      stands(picture, slid, 1) && [...picture].every((mark, cell) => mark !== "_" || slid[cell] <= 2);
    return pictures.some(fits) ? undefined : 0;
  };
}
