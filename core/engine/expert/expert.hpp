#pragma once

#include "engine/player.hpp"

namespace twenty48::engine {

// A depth of 0 lets the effort and the danger on the board decide how far to look.
std::unique_ptr<Player> makeExpert(Effort effort, int depth);

} // namespace twenty48::engine
