#pragma once

// What the statistics remember, in a form that copies can share without agreeing on who writes when.
//
// Each tab and each host's save holds a copy. To merge copies, put their entries into one Ledger and settle it. Order
// and repeats make no difference to the outcome, so a copy may be merged at any time, and again.

#include "play/results.hpp"
#include "stats/days.hpp"

namespace twenty48::stats {

struct Tally {
    std::int64_t points = 0;
    std::int64_t best = 0;
    std::array<std::int64_t, largestExponent + 1> gamesByTopTile{};

    void add(const GameResult& game);
    // Those that made this tile or a larger one.
    std::int64_t gamesReaching(Exponent tile) const;
    std::int64_t games() const { return gamesReaching(0); }
    // To the nearest point, and 0 without games.
    std::int64_t meanScore() const;

    auto operator<=>(const Tally&) const = default;

    static void fields(auto& tally, auto visit) {
        visit("points", tally.points);
        visit("best", tally.best);
        visit("gamesByTopTile", tally.gamesByTopTile);
    }
};

// The sum of the games from the moment `since` to the moment `at`.
struct Totals {
    Moment since = 0;
    Moment at = 0;
    Tally unaided;
    Tally aided;
    Days days;

    // Oldest first.
    void add(const GameResult& game);
    std::int64_t games() const { return unaided.games() + aided.games(); }

    auto operator<=>(const Totals&) const = default;

    static void fields(auto& totals, auto visit) {
        visit("since", totals.since);
        visit("at", totals.at);
        visit("unaided", totals.unaided);
        visit("aided", totals.aided);
        visit("days", totals.days);
    }
};

// The player cleared the statistics. This outlives what it cleared, so that no other copy brings that back.
struct Clearing {
    Moment at = 0;

    bool operator==(const Clearing&) const = default;

    static void fields(auto& clearing, auto visit) { visit("at", clearing.at); }
};

struct Ledger {
    std::vector<Clearing> clearings{};
    // Of the games that are too old to be listed.
    std::vector<Totals> totals{};
    std::vector<GameResult> games{};
    std::vector<ReviewResult> reviews{};
    std::vector<DailyHelp> helps{};

    void append(const Ledger& other);

    bool operator==(const Ledger&) const = default;

    static void lists(auto& ledger, auto visit) {
        visit("clearings", ledger.clearings);
        visit("totals", ledger.totals);
        visit("games", ledger.games);
        visit("reviews", ledger.reviews);
        visit("helps", ledger.helps);
    }
};

// Only listed games can be told apart. So a copy's game is lost if, by the time of merging, another copy has this
// many later ones.
inline constexpr std::size_t listedGames = 200;
inline constexpr std::size_t listedReviews = 50;

// Leaves at most one clearing, one sum of totals, and one entry for each of the latest games and reviews, oldest first.
// An entry that cannot be true is dropped.
Ledger settle(Ledger ledger);

// Adds what this device has just noted. That is later than all that the ledger knows, whatever the clock says, so it is
// dated after any entry that would otherwise hide it or be taken to follow it.
Ledger enter(Ledger settled, Ledger noted);

// What to merge into a settled ledger for a backup of it, or of another device's. No count falls, whatever either has
// cleared, and restoring again adds nothing.
Ledger restore(const Ledger& settled, Ledger backup);

// Forgets everything in the ledger, and whatever other copies hold from before `now`.
Ledger clear(const Ledger& ledger, Moment now);

} // namespace twenty48::stats
