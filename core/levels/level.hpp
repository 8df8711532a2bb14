#pragma once

// Whose chances a rating gives. docs/coach-method.md describes the levels.

#include "rules/board.hpp"
#include "rules/result.hpp"

#include <span>
#include <string_view>

namespace twenty48 {

// The first three are modelled people, who make their first goal in about half of their games. The expert follows
// every hint.
enum class Level : std::uint8_t { Beginner, Casual, Strong, Expert };

inline constexpr std::array<std::string_view, 4> levelNames{"beginner", "casual", "strong", "expert"};
inline constexpr std::array humanLevels{Level::Beginner, Level::Casual, Level::Strong};

constexpr std::string_view nameOf(Level level) {
    return levelNames[static_cast<std::size_t>(level)];
}

inline Result<Level> parseLevel(std::string_view name) {
    for (std::size_t index = 0; index < levelNames.size(); ++index) {
        if (name == levelNames[index]) {
            return static_cast<Level>(index);
        }
    }
    return Error{"engine.level", {{"name", name}}};
}

// 512, 2048 and 8192. Hints make 2048 from almost any early board, so the expert begins with 4096.
constexpr Exponent firstGoalOf(Level level) {
    constexpr std::array<Exponent, 4> goals{9, 11, 13, 12};
    return goals[static_cast<std::size_t>(level)];
}

// The level's first goal until that is made, and then twice the largest tile, up to 131072. For the expert alone, a
// tile that one move would make counts as made.
Exponent goalOf(Level level, const Board& board);

// The level whose games most often end with this largest tile.
constexpr Level levelOfTile(Exponent largest) {
    if (largest > firstGoalOf(Level::Strong)) {
        return Level::Expert;
    }
    if (largest > firstGoalOf(Level::Casual)) {
        return Level::Strong;
    }
    return largest > firstGoalOf(Level::Beginner) ? Level::Casual : Level::Beginner;
}

// The level that fits a game, by its last board.
constexpr Level levelOfGame(const Board& last) {
    return levelOfTile(last.largest());
}

// For a game in progress. Two goals past its first, a level has next to no chance after any move, so a game that has
// outgrown its player is rated at the level that fits it.
constexpr Level levelInPlay(Level player, const Board& board) {
    return std::max(player, levelOfGame(board));
}

// From the counts of unaided games by the exponent of their top tile: the level of the middle game, and the lower of
// two. Nobody is taken for the expert, and someone with no games is a beginner.
constexpr Level levelOfPlayer(std::span<const std::int64_t> gamesByTopTile) {
    std::int64_t games = 0;
    for (const std::int64_t count : gamesByTopTile) {
        games += count;
    }
    Exponent middle = 0;
    for (std::int64_t below = 0; games > 0 && 2 * (below + gamesByTopTile[middle]) < games; ++middle) {
        below += gamesByTopTile[middle];
    }
    return std::min(levelOfTile(middle), Level::Strong);
}

} // namespace twenty48
