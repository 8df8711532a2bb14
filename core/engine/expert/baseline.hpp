#pragma once

// The chance of the next goal on a board that has no risk, by the sum of its tiles. A network knows only how much worse
// than such a board one is. This is measured from the hint's own games.

#include "rules/board.hpp"

#include <optional>
#include <string>

namespace twenty48::engine {

struct Baseline {
    static constexpr std::uint32_t sumStep = 32;
    // Higher goals use this one's.
    static constexpr Exponent highestGoal = 16;
    static constexpr double certain = 65535;

    std::array<std::uint16_t, tileValue(highestGoal) / sumStep> chances{};

    double at(Exponent goal, std::uint32_t tileSum) const;

    std::string encode() const;
    // Nothing if the bytes are not as many as encode() gives.
    static std::optional<Baseline> decode(std::string_view bytes);
};

} // namespace twenty48::engine
