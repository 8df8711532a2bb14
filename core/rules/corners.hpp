#pragma once

#include "rules/board.hpp"

namespace twenty48 {

inline constexpr std::array cornerCells{0, boardSide - 1, cellCount - boardSide, cellCount - 1};

// Of any kind of board, whose tiles tileAt(cell) gives.
template <typename TileAt> constexpr Exponent largestInCorners(TileAt tileAt) {
    return std::max({tileAt(cornerCells[0]), tileAt(cornerCells[1]), tileAt(cornerCells[2]), tileAt(cornerCells[3])});
}

// With several largest tiles, one is enough.
constexpr bool isLargestInCorner(const Board& board) {
    return largestInCorners([&](int cell) { return board.cells[cell]; }) == board.largest();
}

} // namespace twenty48
