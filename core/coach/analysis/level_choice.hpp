#pragma once

// Which level each board and game is rated at, and the models of those that have come.

#include "engine/rating.hpp"
#include "formats/replay.hpp"
#include "levels/model.hpp"

namespace twenty48 {

class LevelChoice {
public:
    // Nothing leaves the choice to the page.
    void choose(std::optional<Level> level) { chosen_ = level; }
    // That of the player's statistics.
    void setUsual(Level level) { usual_ = level; }
    // Bytes that are not a level's file are ignored.
    void give(std::string_view bytes);
    // Its file could not be had. Until it is given, the casual level stands in, whose file comes with the engine.
    void miss(Level level) { missed_[static_cast<std::size_t>(level)] = true; }

    Level forBoard(const Board& board) const { return orStandIn(chosen_.value_or(levelInPlay(usual_, board))); }
    Level forGame(const Replay& replay) const;

    bool canRateAt(Level level) const { return level == Level::Expert || models_[static_cast<std::size_t>(level)]; }
    // It needs canRateAt(level).
    Rating rateAt(Level level, const Board& board, const Rating& expertRating) const;

private:
    Level orStandIn(Level level) const;

    std::optional<Level> chosen_;
    Level usual_ = Level::Beginner;
    std::array<std::optional<levels::Model>, levelNames.size()> models_;
    std::array<bool, levelNames.size()> missed_{};
};

} // namespace twenty48
