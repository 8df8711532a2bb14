#pragma once

// What the next tiles may do to a board, counted from the rules.

#include "rules/spawn.hpp"

#include <optional>

namespace twenty48 {

enum class Threat : std::uint8_t {
    // The next tile ends the game.
    Ending,
    // One of the next three does, however well the two moves between them are chosen.
    EndingSoon,
    // After the next tile, every move takes the largest out of the corner that it is in.
    ForcedFromCorner,
    // After the next tile, no move brings the largest to a corner.
    ShutOutOfCorner,
};

// For a board that has just been slid. It is 0 or 100 only where that is certain.
std::uint32_t percentRisk(const Board& slid, Threat threat);

// The next tile that brings the most of that risk, if there is any.
std::optional<Spawn> likeliestCause(const Board& slid, Threat threat);

} // namespace twenty48
