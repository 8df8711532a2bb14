#pragma once

// What a game leaves behind for the statistics and the daily game. `fields` lists each entry's stored names.

#include "play/calendar.hpp"
#include "rules/board.hpp"

#include <optional>
#include <vector>

namespace twenty48 {

// A little more than the fullest board can have scored.
inline constexpr std::uint32_t mostPoints = 4'000'000;

// Drawn at random, and unrelated to the game's seed.
using GameId = std::int64_t;

// How far a game had got. A later entry for the same game replaces this one.
struct GameResult {
    Moment at = 0;
    GameId id = 0;
    std::int64_t score = 0;
    Exponent topTile = 0;
    bool aided = false;
    // The rest are for a daily game. This is the date of its tiles.
    std::optional<Day> day{};
    // When it began to count. A game from the time of UTC days has none.
    std::optional<Moment> counted{};
    // True while its player is still at it.
    std::optional<bool> open{};
    // See adoptOwnDays in stats/daily.hpp.
    std::optional<Day> ownDay{};

    auto operator<=>(const GameResult&) const = default;

    static void fields(auto& game, auto visit) {
        visit("at", game.at);
        visit("id", game.id);
        visit("score", game.score);
        visit("topTile", game.topTile);
        visit("aided", game.aided);
        visit("day", game.day);
        visit("counted", game.counted);
        visit("open", game.open);
        visit("ownDay", game.ownDay);
    }
};

struct ReviewResult {
    // Those of the GameResult that was reviewed.
    Moment at = 0;
    GameId id = 0;
    bool aided = false;
    // In whole percent.
    std::int64_t accuracy = 0;
    // Without it, the accuracy is of the older measure, which held every player to the expert's chances.
    std::optional<bool> byLevel{};

    auto operator<=>(const ReviewResult&) const = default;

    static void fields(auto& review, auto visit) {
        visit("at", review.at);
        visit("id", review.id);
        visit("aided", review.aided);
        visit("accuracy", review.accuracy);
        visit("byLevel", review.byLevel);
    }
};

// Some try at a day's tiles had help, whether or not that try came to count.
struct DailyHelp {
    Day day = 0;
    Moment at = 0;

    auto operator<=>(const DailyHelp&) const = default;

    static void fields(auto& help, auto visit) {
        visit("at", help.at);
        visit("day", help.day);
    }
};

// What one order gave the statistics to keep.
struct Notes {
    std::optional<DailyHelp> help;
    std::optional<GameResult> game;
    std::optional<ReviewResult> review;
};

} // namespace twenty48
