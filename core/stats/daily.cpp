#include "stats/daily.hpp"

#include "stats/summary.hpp"

namespace twenty48::stats {

DailyStanding dailyStanding(const Ledger& settled, Day day) {
    const auto countedAt = [](const GameResult& game) { return game.counted.value_or(game.at); };
    std::optional<GameResult> first;
    Day lastDay = day;
    for (const GameResult& game : settled.games) {
        if (game.day == day && (!first || countedAt(game) < countedAt(*first))) {
            first = game;
        }
        // West of Greenwich, an evening's game had the next UTC day.
        if (game.day == day + 1 && game.ownDay == day) {
            lastDay = day + 1;
        }
    }
    return {.result = first, .streak = sumUp(settled).days.streakOn(lastDay)};
}

bool isInProgress(const GameResult& result, GameId own, Moment now, bool hearsOtherTabs) {
    constexpr Moment longestSilence = 30 * 60'000;
    return result.open.value_or(false) && (result.id == own || (hearsOtherTabs && now - result.at < longestSilence));
}

Orders ordersForTry(const Ledger& settled, GameId id, Day day) {
    const auto result = dailyStanding(settled, day).result;
    Orders orders{{.kind = Order::Kind::DayHasResult, .on = result && result->id != id}};
    if (std::ranges::count(settled.helps, day, &DailyHelp::day) > 0) {
        orders.push_back({.kind = Order::Kind::NoteHelp});
    }
    return orders;
}

Ledger adoptOwnDays(Ledger settled, Clock clock) {
    const auto last = std::find_if(settled.games.rbegin(), settled.games.rend(),
                                   [](const GameResult& game) { return game.day.has_value(); });
    if (last == settled.games.rend() || last->counted) {
        return settled;
    }
    const Day next = *last->day + 1;
    const bool isAliveOnlyInUtc = clock.now / dayLength == next && clock.today() > next;
    if (clock.offset > 0 && (clock.dayOf(last->at) == next || isAliveOnlyInUtc)) {
        last->ownDay = next;
    } else if (clock.dayOf(last->at) == *last->day - 1) {
        last->ownDay = *last->day - 1;
    }
    return settled;
}

} // namespace twenty48::stats
