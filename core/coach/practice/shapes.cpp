#include "coach/practice/shapes.hpp"

#include "engine/bitboard.hpp"

namespace twenty48::practice {
namespace {

// Brings each corner that holds the largest tile to the top left, and tests the board so.
bool holdsFromHome(const Board& board, bool (*holds)(const Board&)) {
    for (int symmetry = 0; symmetry < 4; ++symmetry) {
        if (const Board seen = turned(board, symmetry); seen.at(0, 0) == board.largest() && holds(seen)) {
            return true;
        }
    }
    return false;
}

} // namespace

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
    return holdsFromHome(board, [](const Board& seen) {
        for (int step = 1; step < boardSide; ++step) {
            if (seen.at(step, 0) == 0 || seen.at(step, 0) == seen.at(step - 1, 0)) {
                return false;
            }
        }
        return true;
    });
}

bool isBuiltAlongRow(const Board& board) {
    return holdsFromHome(board, [](const Board& seen) {
        std::uint32_t row = 0;
        std::uint32_t column = 0;
        for (int step = 1; step < boardSide; ++step) {
            row += tileValue(seen.at(step, 0));
            column += tileValue(seen.at(0, step));
        }
        return row > column;
    });
}

} // namespace twenty48::practice
