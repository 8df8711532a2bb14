#include "levels/rate_at.hpp"

#include "engine/logistic.hpp"
#include "rules/slide.hpp"

namespace twenty48::levels {
namespace {

// How far a move falls below the hint is judged by both, in logits. The model knows what a person cannot mend, and the
// search sees traps that the model misses.
constexpr double trustInModel = 0.7;
constexpr double trustInSearch = 0.4;

double logitOf(double chance) {
    return engine::logit(std::clamp(chance, slimmestEstimate, surestEstimate));
}

double fallBetween(double chance, double lowerChance) {
    return logitOf(chance) - logitOf(lowerChance);
}

struct Opinions {
    double byModel = 0;
    double bySearch = 0;
};

// What is left of the hint's chance after another move.
double chanceBelow(double top, const Opinions& hint, const Opinions& move) {
    const double fall = (trustInModel * fallBetween(hint.byModel, move.byModel)) +
                        (trustInSearch * fallBetween(hint.bySearch, move.bySearch));
    // A risk that not even the expert can avoid is a person's too.
    return std::min(engine::logistic(logitOf(top) - fall), top * move.bySearch / hint.bySearch);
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
    std::array<Opinions, 4> opinions{};
    bool isGoalAtHand = false;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            Opinions& move = opinions[indexOf(direction)];
            move = {.byModel = model.chanceAfter(slid.board, rating.milestone),
                    .bySearch = std::max(expertRating.of(direction).value_or(MoveRating{}).chance, slimmestEstimate)};
            isGoalAtHand |= move.byModel == 1;
            rating.moves[indexOf(direction)] = MoveRating{};
        }
    }
    const Opinions& ofHint = opinions[indexOf(*hint)];
    // A move that makes the goal cannot be rated down to a hint that puts it off, so there the hint is rated up.
    const double top = roundedShare(isGoalAtHand ? std::max(ofHint.byModel, surestEstimate)
                                                 : std::min(ofHint.byModel, ofHint.bySearch));
    for (const Direction direction : allDirections) {
        if (const Opinions& move = opinions[indexOf(direction)]; move.byModel > 0) {
            const double own = move.byModel == 1 ? 1 : chanceBelow(top, ofHint, move);
            // The hint leads by a step at least, so that whoever takes the highest chance finds it.
            const double below = roundedShare(std::max(chanceStep, std::min(own, top - chanceStep)));
            rating.moves[indexOf(direction)] = {direction == hint ? top : below};
        }
    }
    return rating;
}

} // namespace twenty48::levels
