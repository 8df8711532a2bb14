#pragma once

#include "rules/board.hpp"
#include "rules/rng.hpp"

namespace twenty48 {

struct Spawn {
    std::uint8_t cell = 0;
    Exponent exponent = 0;

    bool operator==(const Spawn&) const = default;
};

// Puts a 2 (90%) or a 4 (10%) in a uniformly chosen empty cell, with one draw. The board needs an empty cell.
Spawn spawnTile(Board& board, Rng& rng);

// The two tiles that a game starts with.
Board startingBoard(Rng& rng);

} // namespace twenty48
