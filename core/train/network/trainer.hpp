#pragma once

// Learns one of the expert's networks from nothing. It is told only that losing is bad, and that a new largest tile is
// good.

#include "engine/network/network.hpp"
#include "train/network/regimen.hpp"

#include <functional>

namespace twenty48::train {

// It takes two threads, and comes out the same with one. It may go on from an earlier network of the same width.
engine::Network trainNetwork(const NetworkRegimen& regimen, Seed seed, const std::function<void()>& afterRound,
                             const engine::Network* earlier = nullptr);

// For each feature, from how often it is present.
std::vector<float> roundingSteps(const std::vector<float>& shares, float coarseness);

void coarsen(engine::Network& network, const std::vector<float>& steps);

} // namespace twenty48::train
