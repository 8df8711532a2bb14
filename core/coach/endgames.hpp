#pragma once

// The endgames of a reviewed game, for the trainer to solve.

#include "coach/review.hpp"
#include "endgame/formation.hpp"

namespace twenty48 {

struct FoundEndgame {
    enum class End : std::uint8_t { Made, MadeOutside, Lost, Unfinished };

    endgame::Placement placement;
    // The position at which it begins, and the one after its last move in the formation, or the move that left it.
    std::size_t first = 0;
    std::size_t last = 0;
    End end = End::Unfinished;
    // Of the chance, by the review's ratings of those moves.
    double shareKept = 1;
};

constexpr std::string_view nameOf(FoundEndgame::End end) {
    constexpr std::array<std::string_view, 4> names{"made", "madeOutside", "lost", "unfinished"};
    return names[static_cast<std::size_t>(end)];
}

// In order of play. Each lasts until its target is made or the game ends. The review has to be complete.
std::vector<FoundEndgame> findEndgames(const Review& review);

} // namespace twenty48
