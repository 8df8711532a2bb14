#include "coach/analysis/retry.hpp"

#include "coach/guide.hpp"

#include <utility>

namespace twenty48 {

Retry::Retry(const Review& review, std::span<const std::size_t> moves) {
    for (const std::size_t move : moves) {
        tasks_.push_back({.move = move,
                          .board = review.replay().boardAt(move),
                          .rating = review.ratings()[move],
                          .played = review.moves()[move].played});
    }
}

void Retry::tryMove(Direction direction) {
    if (!isOpenToTries()) {
        return;
    }
    tried_ = direction;
    if (!task().rating.of(direction)) {
        stage_ = RetryStage::Blocked;
    } else if (isGoodEnough(task().rating, direction)) {
        stage_ = RetryStage::Solved;
        ++(hasMissed_ ? tally_.later : tally_.atOnce);
    } else {
        stage_ = RetryStage::Missed;
        hasMissed_ = true;
    }
}

void Retry::tryAgain() {
    if (isOpenToTries()) {
        ask();
    }
}

void Retry::reveal() {
    if (isOpenToTries()) {
        stage_ = RetryStage::Revealed;
        tried_ = task().rating.best();
        hasMissed_ = true;
        ++tally_.revealed;
    }
}

void Retry::next() {
    if (stage_ != RetryStage::Solved && stage_ != RetryStage::Revealed) {
        return;
    }
    if (std::exchange(hasMissed_, false)) {
        missed_.push_back(task());
    }
    ask();
    if (index_ + 1 < tasks_.size()) {
        ++index_;
    } else {
        stage_ = RetryStage::Finished;
    }
}

void Retry::repeatMissed() {
    if (stage_ == RetryStage::Finished && !missed_.empty()) {
        tasks_ = std::exchange(missed_, {});
        index_ = 0;
        tally_ = {};
        ask();
    }
}

std::optional<Reason> Retry::reason() const {
    return tried_ ? std::optional(reasonFor(task().board, task().rating, *tried_)) : std::nullopt;
}

void Retry::ask() {
    stage_ = RetryStage::Asking;
    tried_.reset();
}

} // namespace twenty48
