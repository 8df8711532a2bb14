#include "coach/analysis/level_choice.hpp"

#include "levels/rate_at.hpp"
#include "rules/slide.hpp"

namespace twenty48 {

void LevelChoice::give(std::string_view bytes) {
    if (const auto model = levels::Model::decode(bytes)) {
        models_[static_cast<std::size_t>(model->level())] = model;
    }
}

// Only a game that was played out says how well its player plays.
Level LevelChoice::forGame(const Replay& replay) const {
    const Board& last = replay.lastBoard();
    return chosen_ || canMove(last) ? forBoard(last) : orStandIn(levelOfGame(last));
}

Rating LevelChoice::rateAt(Level level, const Board& board, const Rating& expertRating) const {
    const auto& model = models_[static_cast<std::size_t>(level)];
    return model ? levels::rateAt(level, *model, board, expertRating) : expertRating;
}

Level LevelChoice::orStandIn(Level level) const {
    return missed_[static_cast<std::size_t>(level)] && !canRateAt(level) ? Level::Casual : level;
}

} // namespace twenty48
