#include "engine/rate.hpp"

#include "engine/chance_model.hpp"
#include "engine/coach/logistic.hpp"
#include "engine/coach/player.hpp"
#include "rules/slide.hpp"

namespace twenty48::engine {
namespace {

// After the rated move and its spawn.
constexpr int furtherMoves = 2;

// 0 and 1 are kept for what the rules make certain.
double withinDoubt(double share) {
    constexpr double doubt = 1e-6;
    return roundedShare(std::clamp(share, doubt, 1 - doubt));
}

// Chances are averaged after the curve, so that a 90% risk of losing at once leaves a tenth of the chance.
MoveRating rateMove(const Board& slid, Exponent milestone) {
    MoveRating mean;
    for (int cell = 0; cell < cellCount; ++cell) {
        for (Exponent tile = 1; tile <= 2 && slid.cells[cell] == 0; ++tile) {
            Board spawned = slid;
            spawned.cells[cell] = tile;
            if (const double outlook = outlookAfterSpawn(spawned); outlook > 0) {
                const double odds = (tile == 1 ? 0.9 : 0.1) / slid.emptyCount();
                mean.outlook += odds * outlook;
                mean.chance += odds * stageOf(spawned).curveIn(fittedCurves).chanceAt(engine::coach::logit(outlook));
            }
        }
    }
    if (mean.outlook > 0) {
        mean = {.chance = withinDoubt(mean.chance), .outlook = withinDoubt(mean.outlook)};
    }
    return {.chance = slid.largest() >= milestone ? 1 : mean.chance, .outlook = mean.outlook};
}

} // namespace

double outlookAfterSpawn(const Board& board) {
    // Kept for its table, which changes the work done but never an answer.
    thread_local const auto searcher = engine::coach::makePlayer(furtherMoves);
    const engine::Advice advice = searcher->advise(board);
    return advice.best ? *advice.values[indexOf(*advice.best)] : 0;
}

Rating rate(const Board& board) {
    Rating rating{.milestone = milestoneOf(board), .moves = {}};
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            rating.moves[indexOf(direction)] = rateMove(slid.board, rating.milestone);
        }
    }
    return rating;
}

} // namespace twenty48::engine
