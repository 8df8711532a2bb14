#pragma once

// What a level's network is told of a board that has just been slid. The files of weights belong to these exact
// features.

#include "rules/board.hpp"

#include <span>

namespace twenty48::levels {

// Larger tiles are scaled down to this.
inline constexpr Exponent largestLearned = 14;

inline constexpr std::size_t featureCount = 936;
// Of the way to each of four goals.
inline constexpr std::size_t stepCount = 4 * std::size_t{32};

struct Features {
    std::array<std::uint16_t, 96> present;
    std::size_t count = 0;
    // How far the game has come, below stepCount.
    std::size_t step = 0;

    std::span<const std::uint16_t> listed() const { return std::span(present).first(count); }
};

// The one of a board's eight turns and reflections that has most weight at the top left, and along the top.
Board upright(const Board& board);

// Of the board as it is turned.
Features featuresOf(const Board& slid, Exponent firstGoal);

} // namespace twenty48::levels
