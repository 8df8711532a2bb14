#pragma once

// The files of weights/, which `twenty48 tune` makes. Each is unpacked on first use, and shared by all threads.

#include "engine/expert/endgame.hpp"
#include "engine/expert/network.hpp"

namespace twenty48::engine {

const Network& shippedNetwork();

const Endgames& shippedEndgames();

} // namespace twenty48::engine
