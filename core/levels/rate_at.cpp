#include "levels/rate_at.hpp"

#include "engine/logistic.hpp"
#include "rules/slide.hpp"

namespace twenty48::levels {
namespace {

// How far a move falls below the hint is judged by both, in logits. The model knows what a person cannot mend, and the
// search sees traps that the model misses.
constexpr double trustInModel = 0.8;
constexpr double trustInSearch = 0.3;

double logitOf(double chance) {
    return engine::logit(std::clamp(chance, slimmestEstimate, surestEstimate));
}

double fallBetween(double chance, double lowerChance) {
    return logitOf(chance) - logitOf(lowerChance);
}

} // namespace

Rating rateAt(Level level, const Model& model, const Board& board, const Rating& expertRating) {
    if (level == Level::Expert) {
        return expertRating;
    }
    Rating rating{.level = level, .milestone = goalOf(level, board), .moves = {}};
    const std::optional<Direction> hint = expertRating.best();
    if (!hint) {
        return rating;
    }
    std::array<double, 4> estimates{};
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            estimates[indexOf(direction)] = model.chanceAfter(slid.board, rating.milestone);
            rating.moves[indexOf(direction)] = MoveRating{};
        }
    }
    const double ofHint = estimates[indexOf(*hint)];
    // A move that makes the goal cannot be rated down to a hint that puts it off, so there the hint is rated up.
    const double top = roundedShare(std::ranges::max(estimates) == 1 ? std::max(ofHint, surestEstimate) : ofHint);
    for (const Direction direction : allDirections) {
        const double estimate = estimates[indexOf(direction)];
        if (estimate == 0) {
            continue;
        }
        const double bySearch =
            fallBetween(expertRating.chance(), expertRating.of(direction).value_or(MoveRating{}).chance);
        const double fall = (trustInModel * fallBetween(ofHint, estimate)) + (trustInSearch * bySearch);
        const double own = estimate == 1 ? 1 : engine::logistic(logitOf(top) - fall);
        // The hint leads by a step at least, so that whoever takes the highest chance finds it.
        rating.moves[indexOf(direction)] = {
            direction == hint ? top : roundedShare(std::max(chanceStep, std::min(own, top - chanceStep)))};
    }
    return rating;
}

} // namespace twenty48::levels
