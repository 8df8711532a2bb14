#include "engine/adviser.hpp"

#include "engine/expert/choice.hpp"
#include "engine/proof.hpp"
#include "levels/rate_at.hpp"

namespace twenty48::engine {

void Adviser::begin(const Board& board) {
    advice_.reset();
    board_ = board;
    const Stage stage = stageOf(board);
    const bool opensBook = tuning_.book > 0 && stage == Stage::Last && Book::isNear(sumOf(pack(board)));
    search_.begin(weights_.network(stage), opensBook ? &weights_.book() : nullptr,
                  opensBook ? Book::inItsOrder(board) : board);
}

bool Adviser::think() {
    advice_.reset();
    return search_.think();
}

const Advice& Adviser::advice() const {
    if (!advice_) {
        const Rating rated = rating();
        advice_ = search_.advice();
        advice_->best = rated.best();
        std::ranges::transform(rated.moves, advice_->values.begin(), [](const std::optional<MoveRating>& move) {
            return move ? std::optional(move->chance) : std::nullopt;
        });
    }
    return *advice_;
}

Rating Adviser::rating() const {
    Rating rating{.milestone = milestoneOf(board_), .moves = {}};
    Advice searched = search_.advice();
    if (!searched.best) {
        return rating;
    }
    rating.baseline =
        roundedShare(Baseline::isPast(board_) ? 1 : weights_.baseline().at(rating.milestone, board_.tileSum()));
    std::array<double, 4> chances{};
    for (const Direction direction : allDirections) {
        // The search may have had to scale the tiles down, and miss an end that the true board has.
        if (auto& value = searched.values[indexOf(direction)]) {
            const double ending = twenty48::riskOfEnding(slide(board_, direction).board);
            value = std::min(*value, -ending);
            chances[indexOf(direction)] = rating.baseline * (1 + *value);
        }
    }
    searched.best = bestOf(searched.values);
    const Direction hint = stageOf(board_) == Stage::Early
                               ? casualChoice(weights_.level(Level::Casual), board_, searched, tuning_.tolerance)
                               : *searched.best;
    // 0 and 1 are left for what is proved. The hint leads by a step, so that whoever takes the highest chance finds it.
    const double top = roundedShare(std::clamp(chances[indexOf(hint)], 2 * chanceStep, 1 - (2 * chanceStep)));
    for (const Direction direction : allDirections) {
        if (const std::size_t move = indexOf(direction); searched.values[move]) {
            const double below = std::max(chanceStep, std::min(chances[move], top - chanceStep));
            rating.moves[move] = {direction == hint ? top : roundedShare(below)};
        }
    }
    return tuning_.proofs > 0 ? withProofs(board_, rating, searched) : rating;
}

Rating Adviser::rate(const Board& board, Level level) {
    begin(board);
    while (!think()) {
    }
    return level == Level::Expert ? rating() : levels::rateAt(level, weights_.level(level), board, rating());
}

double Adviser::risk() const {
    return -std::ranges::max(search_.advice().values).value_or(-1);
}

} // namespace twenty48::engine
