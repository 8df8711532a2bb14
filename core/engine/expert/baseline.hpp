#pragma once

// The chance of the next goal on a board that has no risk, by the sum of its tiles. A network knows only how much worse
// than such a board one is. This is measured from the hint's own games.

#include "engine/bitboard.hpp"

#include <optional>
#include <string>

namespace twenty48::engine {

struct Baseline {
    static constexpr std::uint32_t sumStep = 32;
    // Higher goals use this one's.
    static constexpr Exponent highestGoal = 16;
    static constexpr double certain = 65535;
    // The last step goes on until the walls of that goal's last puzzle stand.
    static constexpr std::uint32_t lastSum = tileValue(highestGoal) - 1024 - sumStep;

    std::array<std::uint16_t, (lastSum / sumStep) + 1> chances{};

    // In that puzzle a risk is of the whole chance. Only there is a board too full to be scaled down.
    static bool isPast(const Board& board) { return countOf(pack(board), largestPacked) > 0; }

    double at(Exponent goal, std::uint32_t tileSum) const;

    std::string encode() const;
    // Nothing if the bytes are not as many as encode() gives.
    static std::optional<Baseline> decode(std::string_view bytes);
};

} // namespace twenty48::engine
