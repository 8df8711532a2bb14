#pragma once

#include "engine/expert/search.hpp"

namespace twenty48::engine {

// The move that a search comes to, or nothing when the game is over. Early on the expert recovers from most things, and
// the person who takes its hint does not. So among moves that it finds about equal, this is the best for a casual
// player.
std::optional<Direction> choiceOf(const ExpertSearch& search);

} // namespace twenty48::engine
