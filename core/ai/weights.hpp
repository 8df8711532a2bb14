#pragma once

// The files of weights/, which `twenty48 tune` makes. Each is unpacked on first use, and shared by all threads.

#include "ai/endgame.hpp"
#include "ai/network.hpp"

namespace twenty48::ai {

const Network& shippedNetwork();

const Endgames& shippedEndgames();

} // namespace twenty48::ai
