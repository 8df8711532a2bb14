#include "levels/rate_at.hpp"

#include "rules/slide.hpp"

namespace twenty48::levels {

Rating rateAt(Level level, const Model& model, const Board& board, const Rating& expertRating) {
    if (level == Level::Expert) {
        return expertRating;
    }
    Rating rating{.level = level, .milestone = goalOf(level, board), .moves = {}};
    const std::optional<Direction> hint = expertRating.best();
    if (!hint) {
        return rating;
    }
    std::array<double, 4> chances{};
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            chances[indexOf(direction)] = model.chanceAfter(slid.board, rating.milestone);
            rating.moves[indexOf(direction)] = MoveRating{};
        }
    }
    const double ofHint = chances[indexOf(*hint)];
    // A move that makes the goal cannot be rated down to a hint that puts it off, so there the hint is rated up.
    const double top = std::ranges::max(chances) == 1 ? std::max(ofHint, surestEstimate) : ofHint;
    for (const Direction direction : allDirections) {
        if (const double own = chances[indexOf(direction)]; own > 0) {
            // The hint leads by a step at least, so that whoever takes the highest chance finds it.
            const double most = roundedShare(top) - (direction == hint ? 0 : chanceStep);
            rating.moves[indexOf(direction)] = {roundedShare(own >= ofHint ? most : std::min(own, most))};
        }
    }
    return rating;
}

} // namespace twenty48::levels
