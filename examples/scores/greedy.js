// board[row][column] is a tile's value, or 0.
// Return a number: higher is better.
function score(board) {
  let points = 0;
  for (const row of board) {
    for (const tile of row) {
      if (tile === 0) points += 1;
    }
  }
  return points;
}
