#pragma once

#include "engine/player.hpp"
#include "levels/model.hpp"

namespace twenty48::engine {

// Early on the expert recovers from most things, and the person who takes its hint does not. So among the moves whose
// risk is within the tolerance of the least, this is the best for a casual player. The search has to have a move.
Direction casualChoice(const levels::Model& casual, const Board& board, const Advice& searched, double tolerance);

} // namespace twenty48::engine
