#pragma once

#include "play/calendar.hpp"

#include <compare>
#include <vector>

namespace twenty48::stats {

// The days on which the daily game was played. They can be added in any order, so a wrong clock destroys nothing.
class Days {
public:
    // Days without a gap.
    struct Run {
        Day first = 0;
        Day last = 0;

        std::int64_t length() const { return last - first + 1; }
        auto operator<=>(const Run&) const = default;

        static void fields(auto& run, auto visit) {
            visit("first", run.first);
            visit("last", run.last);
        }
    };

    void add(Run run);
    // Moves the run that ends on this day one day later.
    void postpone(Day last);
    // Keeps the size bounded: the latest few runs stay, and the longest.
    void forgetOldRuns();

    // The days in a row up to `today`. A streak is alive until a whole day has been missed.
    std::int64_t streakOn(Day today) const;
    std::int64_t longestStreak() const;
    // In order, and with a gap between any two.
    const std::vector<Run>& runs() const { return runs_; }

    auto operator<=>(const Days&) const = default;

private:
    std::vector<Run> runs_;
};

} // namespace twenty48::stats
