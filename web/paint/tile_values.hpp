#pragma once

#include "rules/board.hpp"

#include <emscripten/bind.h>

#include <utility>

namespace twenty48 {

// A board as the shell shows it: sixteen values in row order, with 0 for an empty cell.
using TileValues = std::array<std::uint32_t, cellCount>;

inline TileValues tileValuesOf(const Board& board) {
    TileValues values{};
    std::ranges::transform(board.cells, values.begin(), tileValue);
    return values;
}

// Makes it a plain array in JavaScript, where a vector would be a handle that needs deleting.
inline void bindTileValues() {
    emscripten::value_array<TileValues> binding("TileValues");
    [&]<int... Cell>(std::integer_sequence<int, Cell...>) {
        (binding.element(emscripten::index<Cell>()), ...);
    }(std::make_integer_sequence<int, cellCount>());
}

} // namespace twenty48
