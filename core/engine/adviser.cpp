#include "engine/adviser.hpp"

#include "engine/evidence.hpp"
#include "engine/expert/choice.hpp"
#include "engine/proof.hpp"
#include "levels/rate_at.hpp"

namespace twenty48::engine {
namespace {

// Here the search's values are the chances. 0 and 1 are left for what is proved.
Rating ratingOfFinish(const Advice& advice) {
    Rating rating{.milestone = finish::goal, .moves = {}};
    for (const Direction direction : allDirections) {
        if (const auto value = advice.values[indexOf(direction)]) {
            const double lead = direction == advice.best ? chanceStep : 0;
            rating.moves[indexOf(direction)] = {
                roundedShare(std::clamp(*value, chanceStep, 1 - (3 * chanceStep)) + lead)};
        }
    }
    return rating;
}

} // namespace

Rating ratingOf(const ExpertSearch& search) {
    const ChanceModel& model = search.weights().chances();
    const Rating estimates = search.judge().ground() == Ground::Finish ? ratingOfFinish(search.advice())
                                                                       : ratingOf(evidenceOf(search, model), model);
    return withProofs(search.board(), estimates, search.advice());
}

std::optional<Direction> hintOf(const ExpertSearch& search) {
    const Board& board = search.board();
    const std::optional<Direction> choice = choiceOf(search);
    const bool isOpen = choice && (twenty48::riskOfEnding(slide(board, *choice).board) > 0 ||
                                   isInReachOfProof(board, milestoneOf(board)));
    return isOpen ? ratingOf(search).best() : choice;
}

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

Rating Adviser::rate(const Board& board, Level level) {
    advice_.reset();
    search_.advise(board);
    return level == Level::Expert ? rating() : levels::rateAt(level, search_.weights().level(level), board, rating());
}

} // namespace twenty48::engine
