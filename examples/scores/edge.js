function score(board) {
  let points = 0;
  const [a, b, c, d] = board;
  for (let i = 0; i < 4; i++) {
    const row = board[i];
    points += rate(row[0], row[1], row[2], row[3]);
    points += rate(a[i], b[i], c[i], d[i]);
  }
  return points;
}

// Rates one row or column.
function rate(a, b, c, d) {
  // Each empty cell is met twice: in its row,
  // and in its column.
  const empty = !a + !b + !c + !d;
  const end = Math.max(a, d);
  const isTidy = end > 0 && end >= b && end >= c;
  return empty / 2 + (isTidy ? 4 : 0);
}
