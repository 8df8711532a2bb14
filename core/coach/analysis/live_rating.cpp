#include "coach/analysis/live_rating.hpp"

namespace twenty48 {

void LiveRating::follow(const std::optional<Board>& board) {
    if (!board) {
        *this = {};
    } else if (!wanted_ || wanted_->board != *board) {
        wanted_ = {.board = *board};
    }
}

std::span<WantedRating> LiveRating::wanted() {
    return wanted_ ? std::span<WantedRating>(&*wanted_, 1) : std::span<WantedRating>();
}

void LiveRating::takeAnswer() {
    if (hasFailed()) {
        shown_.reset();
    } else if (wanted_ && wanted_->rating) {
        shown_ = {.board = wanted_->board, .rating = *wanted_->rating};
    }
}

} // namespace twenty48
