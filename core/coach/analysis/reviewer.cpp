#include "coach/analysis/reviewer.hpp"

#include <utility>

namespace twenty48 {
namespace {

std::size_t worstFaultIn(const Review& review) {
    const auto& faults = review.faults();
    const auto worst = std::ranges::max_element(faults, {}, [&](std::size_t position) {
        const ReviewedMove& move = review.moves()[position];
        return std::pair(move.grade, move.loss());
    });
    return worst == faults.end() ? 0 : *worst;
}

} // namespace

Reviewer::Reviewer(std::uint32_t id, Replay replay, ReviewSource source)
    : id_(id), source_(source), review_(std::move(replay)), window_(review_.positionCount() - 1) {}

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
    cursorIsPlayers_ = true;
    moveCursor(std::min(position, review_.positionCount() - 1));
}

void Reviewer::moveCursor(std::size_t position) {
    cursor_ = position;
    window_.follow(cursor_);
}

std::vector<std::size_t> Reviewer::listedFaults(bool slight) const {
    const auto& moves = review_.moves();
    std::vector<std::size_t> listed = review_.faults();
    std::erase_if(listed, [&](std::size_t move) { return (moves[move].grade == Grade::Inaccuracy) != slight; });
    if (sortedByCost_) {
        std::ranges::sort(listed, {}, [&](std::size_t move) {
            return std::pair(figureOf(moves[move].afterMove) - figureOf(moves[move].before), move);
        });
    }
    return listed;
}

const Board& Reviewer::secondChance() const {
    // Where luck alone is to blame, this is early enough to steer clear of it.
    constexpr std::size_t runUp = 20;
    const std::size_t moves = review_.replay().steps.size();
    return review_.replay().boardAt(review_.turningPoint().value_or(moves - std::min(moves, runUp)));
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
    endgames_ = findEndgames(review_);
    movesToRetry_ = worstMoves(review_, mostRetried);
    const auto turningPoint = review_.turningPoint();
    if (!cursorIsPlayers_ && (turningPoint || source_ == ReviewSource::Played)) {
        moveCursor(turningPoint.value_or(worstFaultIn(review_)));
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
    endgames_.clear();
    movesToRetry_.clear();
}

void Reviewer::wantMore() {
    const std::size_t rated = review_.ratings().size();
    while (wanted_.size() < std::min(mostWanted, review_.positionCount() - rated)) {
        wanted_.push_back({.board = review_.replay().boardAt(rated + wanted_.size())});
    }
}

} // namespace twenty48
