#pragma once

// What a settled ledger says about the daily game.

#include "play/order.hpp"
#include "stats/ledger.hpp"

namespace twenty48::stats {

struct DailyStanding {
    // The day's result is the try that counted first, since a later one knows the tiles.
    std::optional<GameResult> result;
    std::int64_t streak = 0;
};

DailyStanding dailyStanding(const Ledger& settled, Day day);

// Whether a result's game is still being played: in this page, whose game is `own`, or in another tab. A tab that
// crashes cannot say that it has stopped, so there a game is taken as left after half an hour without news.
bool isInProgress(const GameResult& result, GameId own, Moment now, bool hearsOtherTabs);

// Tells a try at this day's tiles what the other tries mean for it.
Orders ordersForTry(const Ledger& settled, GameId id, Day day);

// Migrates a streak of UTC days, by giving its last game an `ownDay`. East of Greenwich that may be a day later, which
// would look like a missed day, so the whole streak moves up to it. In the west it may be a day earlier, from which the
// game then counts.
Ledger adoptOwnDays(Ledger settled, Clock clock);

} // namespace twenty48::stats
