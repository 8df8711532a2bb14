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

// Makes a std::array a plain array in JavaScript, where a vector would be a handle that needs deleting.
template <typename Array> void bindArray(const char* name) {
    emscripten::value_array<Array> binding(name);
    [&]<int... Index>(std::integer_sequence<int, Index...>) {
        (binding.element(emscripten::index<Index>()), ...);
    }(std::make_integer_sequence<int, std::tuple_size_v<Array>>());
}

} // namespace twenty48
