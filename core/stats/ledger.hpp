#pragma once

// What the statistics remember, in a form that copies can share without agreeing on who writes when.
//
// Each tab and each host's save holds a copy. To merge copies, put their entries into one Ledger and settle it. Order
// and repeats make no difference to the outcome, so a copy may be merged at any time, and again.

#include "rules/board.hpp"
#include "stats/days.hpp"

#include <optional>

namespace twenty48::stats {

// Milliseconds since 1970. A writer goes past every moment that it knows of, whatever its clock says.
using Moment = std::int64_t;
// Drawn at random, and unrelated to the game's seed.
using GameId = std::int64_t;

// How far a game had got. A later entry for the same game replaces this one.
struct GameResult {
    Moment at = 0;
    GameId id = 0;
    std::int64_t score = 0;
    Exponent topTile = 0;
    bool aided = false;
    // For a daily game, the day on which it began.
    std::optional<Day> day;

    auto operator<=>(const GameResult&) const = default;
};

struct ReviewResult {
    // Those of the GameResult that was reviewed.
    Moment at = 0;
    GameId id = 0;
    bool aided = false;
    // In whole percent.
    std::int64_t accuracy = 0;

    auto operator<=>(const ReviewResult&) const = default;
};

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
};

// The player cleared the statistics. This outlives what it cleared, so that no other copy brings that back.
struct Clearing {
    Moment at = 0;

    bool operator==(const Clearing&) const = default;
};

struct Ledger {
    std::vector<Clearing> clearings;
    // Of the games that are too old to be listed.
    std::vector<Totals> totals;
    std::vector<GameResult> games;
    std::vector<ReviewResult> reviews;

    bool operator==(const Ledger&) const = default;
};

// Only listed games can be told apart. So a copy's game is lost if, by the time of merging, another copy has this
// many later ones.
inline constexpr std::size_t listedGames = 200;
inline constexpr std::size_t listedReviews = 50;

// Leaves at most one clearing, one sum of totals, and one entry for each of the latest games and reviews, oldest first.
Ledger settle(Ledger ledger);

// Forgets everything in the ledger, and whatever other copies hold from before `now`.
Ledger clear(const Ledger& ledger, Moment now);

} // namespace twenty48::stats
