#pragma once

// What the rules show to be wrong with a move, and not with the best one.

#include "coach/traced_move.hpp"

namespace twenty48 {

// The likeliest cause first, and `most` of them at most. The list ends with PlaysOutWorse.
std::vector<Reason> faultsOf(const TracedMove& move, const TracedMove& best, std::size_t most = SIZE_MAX);

} // namespace twenty48
