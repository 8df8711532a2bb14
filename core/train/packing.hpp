#pragma once

#include "train/self_play.hpp"

#include <string>
#include <vector>

namespace twenty48::train {

// The weights times `unit`, encoded in at most `byteLimit` bytes if they can be. The less use a weight has had, the
// more coarsely it is rounded, and most of the rare ones become zero.
std::string packWeights(const std::vector<Trained>& weights, float unit, std::size_t byteLimit);

} // namespace twenty48::train
