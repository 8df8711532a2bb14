#include "rating/rate.hpp"

#include "ai/coach/logistic.hpp"
#include "ai/coach/player.hpp"
#include "rating/chance_model.hpp"
#include "rules/slide.hpp"

namespace twenty48::rating {
namespace {

constexpr int searchDepth = 3;

// 0 and 1 are kept for what the rules make certain.
double withinDoubt(double share) {
    constexpr double doubt = 1e-6;
    return roundedShare(std::clamp(share, doubt, 1 - doubt));
}

MoveRating rateMove(const Board& slid, Exponent milestone, double outlook, const Curve& curve) {
    const bool isLost = outlook == 0;
    MoveRating move{.chance = 0, .outlook = isLost ? 0 : withinDoubt(outlook)};
    if (slid.largest() >= milestone) {
        move.chance = 1;
    } else if (!isLost) {
        move.chance = withinDoubt(curve.chanceAt(ai::coach::logit(move.outlook)));
    }
    return move;
}

} // namespace

Rating rate(const Board& board) {
    // Kept for its table, which changes the work done but never an answer.
    thread_local const auto searcher = ai::coach::makePlayer(searchDepth);
    const ai::Advice advice = searcher->advise(board);
    const Curve curve = stageOf(board).curveIn(fittedCurves);
    Rating rating{.milestone = milestoneOf(board), .moves = {}};
    for (const Direction direction : allDirections) {
        if (const auto& outlook = advice.values[indexOf(direction)]) {
            rating.moves[indexOf(direction)] =
                rateMove(slide(board, direction).board, rating.milestone, *outlook, curve);
        }
    }
    return rating;
}

} // namespace twenty48::rating
