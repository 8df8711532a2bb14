#pragma once

#include "rules/board.hpp"
#include "rules/direction.hpp"

namespace twenty48 {

// A move before its spawn.
struct Slide {
    Board board;
    std::uint32_t points = 0;
    bool moved = false;
    // Where the tile in each cell went. An empty cell points at itself.
    std::array<std::uint8_t, cellCount> destination{};
    // Bit n is set when cell n of the new board was made by a merge.
    std::uint16_t mergedCells = 0;

    bool mergedAt(int cell) const { return ((mergedCells >> cell) & 1) != 0; }
};

Slide slide(const Board& board, Direction direction);

// False when the game is over.
bool canMove(const Board& board);

} // namespace twenty48
