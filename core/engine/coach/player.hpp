#pragma once

#include "engine/player.hpp"

namespace twenty48::engine::coach {

// The player `coach`, whose values are outlooks. Ratings give its chances at a depth of 1.
std::unique_ptr<Player> makePlayer(int depth);

} // namespace twenty48::engine::coach
