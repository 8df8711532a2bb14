#pragma once

// What a reviewed game has to teach.

#include "coach/habit.hpp"
#include "coach/review.hpp"

namespace twenty48 {

struct Lesson {
    Habit habit = Habit::RisksEnd;
    // Of the faults that show it.
    std::uint32_t count = 0;
    // An index in Review::moves().
    std::size_t worstMove = 0;
};

// At most three, the most costly first. The turning point's habit is always among them.
std::vector<Lesson> lessonsOf(const Review& review);

// The habit with its count, and what to do instead.
Message titleOf(const Lesson& lesson);
Message adviceOf(Habit habit);

// The faults that are most worth trying again, as indexes in Review::moves(), in the game's order.
std::vector<std::size_t> worstMoves(const Review& review, std::size_t most);

} // namespace twenty48
