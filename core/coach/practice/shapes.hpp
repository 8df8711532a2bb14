#pragma once

// What the exercises need to know of a board's shape.

#include "rules/board.hpp"

namespace twenty48::practice {

// In one of its eight turns and reflections. 0 leaves it alone, and those below 4 keep its rows as rows.
Board turned(const Board& board, int symmetry);
// The same for all eight.
Board canonical(const Board& board);

bool hasOneLargest(const Board& board);

// The largest tile is in a corner, and its row is full with no equal neighbours, so that left and right cannot shift
// it.
bool isRowLocked(const Board& board);

} // namespace twenty48::practice
