#pragma once

// Learns the network of the finish by self-play. Each board is nudged towards the mean, over the new tiles, of the
// best move's chance.

#include "engine/finish/network.hpp"
#include "engine/weights/weights.hpp"
#include "train/self_play.hpp"

namespace twenty48::train {

// The weights play the way up to the finish, so that it begins as it does in games. Their own finish is not read.
std::string trainFinish(const engine::Weights& weights, std::uint64_t moves, Seed seed, const OnProgress& onProgress);

} // namespace twenty48::train
