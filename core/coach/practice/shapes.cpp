#include "coach/practice/shapes.hpp"

#include "engine/bitboard.hpp"
#include "rules/corners.hpp"

#include <span>

namespace twenty48::practice {

Board turned(const Board& board, int symmetry) {
    Board image;
    for (int cell = 0; cell < cellCount; ++cell) {
        image.cells[engine::turnCell(cell, symmetry)] = board.cells[cell];
    }
    return image;
}

Board transposed(const Board& board) {
    return turned(board, 4);
}

Board canonical(const Board& board) {
    Board least = board;
    for (int symmetry = 1; symmetry < engine::symmetryCount; ++symmetry) {
        least.cells = std::min(least.cells, turned(board, symmetry).cells);
    }
    return least;
}

bool hasOneLargest(const Board& board) {
    return std::ranges::count(board.cells, board.largest()) == 1;
}

bool isRowLocked(const Board& board) {
    return std::ranges::any_of(cornerCells, [&](int corner) {
        const auto row = std::span(board.cells).subspan(corner - (corner % boardSide), boardSide);
        return board.cells[corner] == board.largest() && std::ranges::count(row, 0) == 0 &&
               std::ranges::adjacent_find(row) == row.end();
    });
}

} // namespace twenty48::practice
