#pragma once

// The chance of the next goal on a board that has no risk, by the sum of its tiles. A network knows only how much worse
// than such a board one is. This is measured from the hint's own games.

#include "engine/expert/book.hpp"

#include <optional>
#include <string>

namespace twenty48::engine {

struct Baseline {
    static constexpr std::uint32_t sumStep = 32;
    // Higher goals use this one's.
    static constexpr Exponent highestGoal = 16;
    static constexpr double certain = 65535;
    static constexpr std::uint32_t lastSum = Book::before65536.firstSum - sumStep;

    std::array<std::uint16_t, (lastSum / sumStep) + 1> chances{};

    // In that goal's last puzzle, a risk is of the whole chance.
    static bool isPast(const Board& board) { return sumOf(pack(board)) >= Book::before65536.firstSum; }

    double at(Exponent goal, std::uint32_t tileSum) const;

    std::string encode() const;
    // Nothing if the bytes are not as many as encode() gives.
    static std::optional<Baseline> decode(std::string_view bytes);
};

} // namespace twenty48::engine
