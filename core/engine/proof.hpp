#pragma once

// Chances that follow from the rules alone, on boards with tiles of any size.

#include "engine/player.hpp"
#include "engine/rating.hpp"

namespace twenty48::engine {

// The estimates, with each chance that can be proved in its place. A proved move becomes the hint only where it is
// clearly better, since the search also minds what comes after the goal.
Rating withProofs(const Board& board, const Rating& estimates, const Advice& advice);

} // namespace twenty48::engine
