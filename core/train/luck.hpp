#pragma once

#include "engine/network/network.hpp"

namespace twenty48::train {

// How much better than the mean this new tile was, by the network at sight. It adds up to nothing, and taking it away
// leaves a tenth of the noise.
double luckOf(const engine::Network& network, const Board& before, const Board& after);

} // namespace twenty48::train
