#include "levels/rate_at.hpp"

#include "engine/logistic.hpp"
#include "rules/slide.hpp"

namespace twenty48::levels {
namespace {

// How far a move falls is judged by both, in logits. The model knows what a person cannot mend, and the search sees
// traps that the model misses.
constexpr double trustInSearch = 0.1;

// The odds against the search's risk. Risks far too small to matter to the expert still tell which board is the safer.
double safetyOf(double chance, const Rating& expertRating) {
    constexpr double slightestRisk = 2e-6;
    const double kept = std::clamp(chance / expertRating.baseline, slightestRisk, 1.0);
    return engine::logit(kept / (1 + slightestRisk));
}

struct Blend {
    // A beginner's model is the surest of a move's lag.
    double trustInModel;
    // Where the expert would lose a small share of its chance, the player loses about this many times as much.
    int frailty;
};

constexpr std::array<Blend, humanLevels.size()> blends{{{.trustInModel = 1.17, .frailty = 20},
                                                        {.trustInModel = 0.88, .frailty = 16},
                                                        {.trustInModel = 0.6, .frailty = 1}}};

// No move falls by more than this many times its own lag behind the hint. So one that is as good is never a fault.
constexpr double steepestFall = 8;

// By indexOf(direction). A blocked move has no chance.
struct Opinions {
    std::array<double, 4> byModel{};
    std::array<double, 4> bySearch{};

    double logitFor(std::size_t move, std::size_t hint, int frailty) const {
        double kept = 1;
        for (int time = 0; time < frailty; ++time) {
            kept *= bySearch[move] / bySearch[hint];
        }
        const double atMost = std::min(bySearch[move], kept * std::ranges::max(byModel));
        return logitOf(byModel[move] == 1 ? 1 : std::min(byModel[move], atMost));
    }
};

// 2.51% and 2.49% would be shown as 3% and 2%, which is graded as a fault. So such a move shows the hint's figure.
double withoutRoundingFall(double own, double top) {
    const double leastOfFigure = (std::round(100 * top) - 0.499) / 100;
    return top - own < std::min(0.005, 0.2 * top) ? std::max(own, leastOfFigure) : own;
}

} // namespace

Rating rateAt(Level level, const Model& model, const Board& board, const Rating& expertRating) {
    if (level == Level::Expert) {
        return expertRating;
    }
    Rating rating{.level = level, .milestone = goalOf(level, board), .moves = {}};
    const std::optional<Direction> best = expertRating.best();
    if (!best) {
        return rating;
    }
    Opinions opinions;
    for (const Direction direction : allDirections) {
        if (const Slide slid = slide(board, direction); slid.moved) {
            const std::size_t move = indexOf(direction);
            opinions.byModel[move] = model.chanceAfter(slid.board, rating.milestone);
            opinions.bySearch[move] =
                std::max(expertRating.moves[move].value_or(MoveRating{}).chance, slimmestEstimate);
            rating.moves[move] = {.chance = 0, .isExact = true};
        }
    }
    const Blend& blend = blends[static_cast<std::size_t>(level)];
    const std::size_t hint = indexOf(*best);
    std::array<double, 4> logits{};
    for (std::size_t move = 0; move < logits.size(); ++move) {
        logits[move] = opinions.logitFor(move, hint, blend.frailty);
    }
    // A move that makes the goal is not rated down to the hint.
    const double highest = std::ranges::max(logits);
    const double topLogit = std::ranges::max(opinions.byModel) == 1 ? highest : logits[hint];
    const double top = opinions.byModel[hint] == 1 ? 1 : roundedShare(engine::logistic(topLogit));
    for (std::size_t move = 0; move < logits.size(); ++move) {
        if (opinions.byModel[move] == 0) {
            continue;
        }
        const double blended = (blend.trustInModel * (highest - logits[move])) +
                               (trustInSearch * (safetyOf(opinions.bySearch[hint], expertRating) -
                                                 safetyOf(opinions.bySearch[move], expertRating)));
        const double fall = std::min(blended, steepestFall * (logits[hint] - logits[move]));
        const double own =
            opinions.byModel[move] == 1 ? 1 : std::min(engine::logistic(topLogit - fall), surestEstimate);
        // The hint leads by a step at least, so that whoever takes the highest chance finds it.
        const double below =
            roundedShare(std::max(chanceStep, std::min(withoutRoundingFall(own, top), top - chanceStep)));
        rating.moves[move] = {.chance = move == hint ? top : below, .isExact = opinions.byModel[move] == 1};
    }
    return rating;
}

} // namespace twenty48::levels
