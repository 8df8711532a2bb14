#pragma once

// What a settled ledger says about the player.

#include "stats/ledger.hpp"

namespace twenty48::stats {

// Of every game, listed or not.
Totals sumUp(const Ledger& settled);

// The tiles whose counts say something: from the largest that every game made, to the smallest that none did.
std::vector<Exponent> tilesToShow(const Totals& totals);

struct DailyStanding {
    // The day's result is its first try, since a later one knows the tiles.
    std::optional<GameResult> result;
    std::int64_t streak = 0;
};

DailyStanding dailyStanding(const Ledger& settled, Day day);

} // namespace twenty48::stats
