#pragma once

#include "rules/corners.hpp"
#include "rules/slide.hpp"

namespace twenty48 {

// Where a tile stands hardly matters below 16.
inline constexpr Exponent largeTile = 4;

// What a legal move does to a board, by the rules alone. A tile field is 0 where there is no such tile.
struct MoveFacts {
    Board after;
    // The percentage of the spawns that end the game.
    std::uint32_t endsGame = 0;
    // The largest tile that a merge makes.
    Exponent merged = 0;
    // The largest tiles that stand side by side now, and did not.
    Exponent newPair = 0;
    std::uint32_t disorder = 0;
};

MoveFacts factsOf(const Board& board, const Slide& slid);

// The home row is whichever of the largest tile's row and column holds more, while that tile is in a corner.
bool runsAlongHomeRow(const Board& board, Direction direction);

// With several largest tiles, one is enough.
bool isLargestOnEdge(const Board& board);

// The tiles whose every neighbour is four times as large or more, with no empty cell beside them.
int buriedCount(const Board& board);

} // namespace twenty48
