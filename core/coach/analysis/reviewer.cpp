#include "coach/analysis/reviewer.hpp"

#include <utility>

namespace twenty48 {

Reviewer::Reviewer(std::uint32_t id, Replay replay, ReviewSource source)
    : id_(id), source_(source), review_(std::move(replay)), goesToWorst_(source == ReviewSource::Played) {}

bool Reviewer::isStartOf(const Replay& replay) const {
    const Replay& own = review_.replay();
    return own.start == replay.start && own.seed == replay.seed && own.practice == replay.practice &&
           std::ranges::mismatch(own.steps, replay.steps).in1 == own.steps.end();
}

void Reviewer::inherit(const Reviewer& earlier) {
    for (const Rating& rating : earlier.review().ratings()) {
        review_.add(rating);
    }
}

void Reviewer::goTo(std::size_t position) {
    goesToWorst_ = false;
    cursor_ = std::min(position, review_.positionCount() - 1);
}

std::size_t Reviewer::destination(ReviewStep step) const {
    const auto& faults = review_.faults();
    const auto [faultHere, nextFault] = std::ranges::equal_range(faults, cursor_);
    switch (step) {
    case ReviewStep::BackToFault:
        return faultHere == faults.begin() ? cursor_ : *std::prev(faultHere);
    case ReviewStep::Back:
        return cursor_ == 0 ? 0 : cursor_ - 1;
    case ReviewStep::Forward:
        return std::min(cursor_ + 1, review_.positionCount() - 1);
    case ReviewStep::ForwardToFault:
        return nextFault == faults.end() ? cursor_ : *nextFault;
    }
    return cursor_;
}

void Reviewer::start() {
    for (WantedRating& wanted : wanted_) {
        wanted.failed = false;
    }
    wantMore();
}

void Reviewer::takeAnswers() {
    while (isStarted() && wanted_.front().rating) {
        WantedRating& next = wanted_.front();
        if (!review_.add(*next.rating)) {
            next = {.board = next.board, .failed = true};
            return;
        }
        wanted_.erase(wanted_.begin());
        wantMore();
        if (review_.isComplete()) {
            conclude();
        }
    }
}

void Reviewer::conclude() {
    lessons_ = lessonsOf(review_);
    movesToRetry_ = worstMoves(review_, mostRetried);
    if (goesToWorst_) {
        goTo(worstFault());
    }
}

std::optional<ReviewedGame> Reviewer::takeReport() {
    if (unreported_.empty() || !review_.isComplete()) {
        return std::nullopt;
    }
    return ReviewedGame{.record = std::exchange(unreported_, {}), .accuracy = review_.summary().accuracy};
}

void Reviewer::forgetRatings() {
    stop();
    review_ = Review(review_.replay());
    lessons_.clear();
    movesToRetry_.clear();
}

void Reviewer::wantMore() {
    const std::size_t rated = review_.ratings().size();
    while (wanted_.size() < std::min(mostWanted, review_.positionCount() - rated)) {
        wanted_.push_back({.board = review_.replay().boardAt(rated + wanted_.size())});
    }
}

std::size_t Reviewer::worstFault() const {
    const auto& faults = review_.faults();
    const auto worst = std::ranges::max_element(faults, {}, [this](std::size_t position) {
        const ReviewedMove& move = review_.moves()[position];
        return std::pair(move.grade, move.loss());
    });
    return worst == faults.end() ? 0 : *worst;
}

} // namespace twenty48
