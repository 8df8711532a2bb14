#include "engine/adviser.hpp"

#include "levels/rate_at.hpp"

namespace twenty48::engine {

void Adviser::begin(const Board& board) {
    advice_.reset();
    search_.begin(board);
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
    const ChanceModel& model = search_.weights().chances();
    return ratingOf(evidenceOf(search_, model), model);
}

Rating Adviser::rate(const Board& board, Level level) {
    advice_.reset();
    search_.advise(board);
    return level == Level::Expert ? rating() : levels::rateAt(level, search_.weights().level(level), board, rating());
}

} // namespace twenty48::engine
