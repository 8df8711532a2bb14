#pragma once

#include "ai/player.hpp"

namespace twenty48::ai::coach {

// The player `coach`, whose values are outlooks. Ratings give its chances at a depth of 1.
std::unique_ptr<Player> makePlayer(int depth);

} // namespace twenty48::ai::coach
