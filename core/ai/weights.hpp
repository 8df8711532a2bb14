#pragma once

// The files of weights/, which `twenty48 tune` makes. Each is unpacked on first use, and shared by all threads.

#include "ai/network.hpp"

namespace twenty48::ai {

const Network& shippedNetwork();

// For one of `formations`.
std::span<const std::int16_t> shippedEndgame(std::size_t formation);

} // namespace twenty48::ai
