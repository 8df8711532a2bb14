#pragma once

// Every tile that can come next, weighed by its odds.

#include "rules/slide.hpp"

#include <bit>

namespace twenty48 {

template <typename Number> struct SpawnOdds {
    Number two;
    Number four;
};

inline constexpr SpawnOdds<float> spawnShares{.two = 0.9F, .four = 0.1F};
inline constexpr SpawnOdds<int> spawnTenths{.two = 9, .four = 1};

// Adds up worthOf(cell, exponent), times its odds, for a 2 and a 4 in each cell. A cell is one bit of `cells`.
template <typename Number, typename Worth>
constexpr Number sumOverCells(std::uint64_t cells, SpawnOdds<Number> odds, Worth worthOf) {
    Number sum = 0;
    for (; cells != 0; cells &= cells - 1) {
        const std::uint64_t cell = cells & (0 - cells);
        sum += (odds.two * worthOf(cell, Exponent{1})) + (odds.four == 0 ? 0 : odds.four * worthOf(cell, Exponent{2}));
    }
    return sum;
}

// The same for worthOf(spawned), over a board's empty cells. Divide by their number for the mean.
template <typename Number, typename Worth>
constexpr Number sumOverSpawns(const Board& slid, SpawnOdds<Number> odds, Worth worthOf) {
    std::uint64_t empty = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        empty |= std::uint64_t{slid.cells[cell] == 0} << cell;
    }
    return sumOverCells(empty, odds, [&](std::uint64_t cell, Exponent exponent) {
        Board spawned = slid;
        spawned.cells[std::countr_zero(cell) % cellCount] = exponent;
        return worthOf(spawned);
    });
}

// The odds that the tile after a slide ends the game.
inline double riskOfEnding(const Board& slid) {
    return slid.emptyCount() == 1 ? (10.0 - sumOverSpawns(slid, spawnTenths, canMove)) / 10 : 0;
}

} // namespace twenty48
