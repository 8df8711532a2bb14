#pragma once

#include "engine/rating.hpp"

namespace twenty48::engine {

// The same board gets the same rating on every machine, whatever was rated before.
Rating rate(const Board& board);

// The outlook of the best move, and 0 when the game is over. A move's rating is the mean over its spawns of this,
// and of the chance that the curves make of it.
double outlookAfterSpawn(const Board& board);

} // namespace twenty48::engine
