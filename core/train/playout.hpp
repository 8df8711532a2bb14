#pragma once

// What happens when the hint is followed. The chances are checked against this.

#include "engine/player.hpp"
#include "rules/rng.hpp"

#include <limits>

namespace twenty48::train {

// Makes a legal move and its spawn.
Board afterMove(const Board& board, Direction direction, Rng& rng);

// The board on which the goal is made, the game is over, or the tiles sum to `lastSum`.
Board playedOn(engine::Player& player, Board board, Exponent goal, Rng& rng,
               std::uint32_t lastSum = std::numeric_limits<std::uint32_t>::max());

} // namespace twenty48::train
