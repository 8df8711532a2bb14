#pragma once

#include "rules/rng.hpp"

#include <chrono>

namespace twenty48 {

// The daily game's seed is its UTC date as a number, such as 20261225, so `?seed=` reopens any day's game.
constexpr Seed dailySeed(std::chrono::sys_time<std::chrono::milliseconds> now) {
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(now)};
    return (static_cast<Seed>(static_cast<int>(date.year())) * 10000) + (static_cast<unsigned>(date.month()) * 100) +
           static_cast<unsigned>(date.day());
}

} // namespace twenty48
