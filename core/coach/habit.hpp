#pragma once

// The bad habits that the coach can name. Each is a fact of the rules about a move, which the best move lacks.

#include "rules/board.hpp"
#include "rules/direction.hpp"

#include <optional>

namespace twenty48 {

// A move that shows several is given the first.
enum class Habit : std::uint8_t {
    // Takes a greater risk that the next tile ends the game.
    RisksEnd,
    // Slides the largest tile out of its corner, along the home row.
    UnlockedRow,
    // Lifts the largest tile off its home row and out of its corner, or leaves it out of one.
    LeavesCorner,
    // Walls a small tile in among much larger ones.
    BuriesTile,
    // Makes fewer merges, or leaves out the largest.
    PassesMerge,
    // Leaves the rows and columns further from rising or falling steadily.
    BreaksOrder,
};

inline constexpr std::array<std::string_view, 6> habitNames{"risks-end",   "unlocked-row", "leaves-corner",
                                                            "buries-tile", "passes-merge", "breaks-order"};

// For two legal directions. Nothing where the rules show no difference that matters. A gamble that also shows the
// player's usual habit is that habit at its most costly.
std::optional<Habit> habitOf(const Board& board, Direction played, Direction best, std::optional<Habit> usual = {});

} // namespace twenty48
