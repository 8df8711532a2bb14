#include "coach/practice/shapes.hpp"

#include "coach/patterns.hpp"
#include "engine/bitboard.hpp"

namespace twenty48::practice {

Board turned(const Board& board, int symmetry) {
    Board image;
    for (int cell = 0; cell < cellCount; ++cell) {
        image.cells[turnCell(cell, symmetry)] = board.cells[cell];
    }
    return image;
}

Board canonical(const Board& board) {
    Board least = board;
    for (int symmetry = 1; symmetry < symmetryCount; ++symmetry) {
        least.cells = std::min(least.cells, turned(board, symmetry).cells);
    }
    return least;
}

bool hasOneLargest(const Board& board) {
    return std::ranges::count(board.cells, board.largest()) == 1;
}

bool isRowLocked(const Board& board) {
    return lockedLine(board, true) != 0;
}

} // namespace twenty48::practice
