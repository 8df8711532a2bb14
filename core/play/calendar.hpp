#pragma once

#include "rules/rng.hpp"

#include <chrono>

namespace twenty48 {

// Milliseconds since 1970.
using Moment = std::int64_t;
// A date, as the number of days since 1 January 1970.
using Day = std::int64_t;

inline constexpr Moment dayLength = 86'400'000;

// The player's clock.
struct Clock {
    Moment now = 0;
    // How far it is ahead of UTC.
    Moment offset = 0;

    constexpr Day dayOf(Moment moment) const { return (moment + offset) / dayLength; }
    constexpr Day today() const { return dayOf(now); }
};

// The daily game's seed is its date as a number, such as 20261225, so `?seed=` reopens any day's game.
constexpr Seed dailySeed(Day day) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
    return (static_cast<Seed>(static_cast<int>(date.year())) * 10000) + (static_cast<unsigned>(date.month()) * 100) +
           static_cast<unsigned>(date.day());
}

} // namespace twenty48
