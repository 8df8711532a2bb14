#pragma once

#include "levels/level.hpp"
#include "levels/modelled_player.hpp"
#include "levels/network.hpp"

namespace twenty48::levels {

using Mix = std::array<Manner, levels::playersInLevel>;

// The players that a human level is learned from. Together they make its first goal in about half of their games.
const Mix& mixOf(Level level);

} // namespace twenty48::levels
