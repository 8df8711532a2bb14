#pragma once

#include "rules/board.hpp"
#include "rules/rng.hpp"

namespace twenty48 {

struct Spawn {
    std::uint8_t cell = 0;
    Exponent exponent = 0;

    bool operator==(const Spawn&) const = default;
};

// The random part of a spawn: which of the empty cells, counted in row order from 0, and which tile.
struct SpawnDraw {
    int emptyIndex = 0;
    Exponent exponent = 0;
};

constexpr SpawnDraw drawSpawn(Rng& rng, int emptyCount) {
    const std::uint64_t draw = rng.next();
    const bool isFour = Rng::scale(static_cast<std::uint32_t>(draw), 10) == 0;
    return {.emptyIndex = Rng::scale(static_cast<std::uint32_t>(draw >> 32), emptyCount),
            .exponent = static_cast<Exponent>(isFour ? 2 : 1)};
}

// Puts a 2 (90%) or a 4 (10%) in a uniformly chosen empty cell, with one draw. The board needs an empty cell.
Spawn spawnTile(Board& board, Rng& rng);

// The two tiles that a game starts with.
Board startingBoard(Rng& rng);

} // namespace twenty48
