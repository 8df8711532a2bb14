#pragma once

#include "engine/coach/network.hpp"
#include "engine/player.hpp"

namespace twenty48::engine::coach {

// The player `coach`, whose values are outlooks. The network has to outlive it.
std::unique_ptr<Player> makePlayer(const Network& network, int depth);

} // namespace twenty48::engine::coach
