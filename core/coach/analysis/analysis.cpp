#include "coach/analysis/analysis.hpp"

#include "formats/read.hpp"

namespace twenty48 {

void Analysis::followGame(const GameState& game) {
    boardInPlay_ = game.board;
    autoplay_.followGame(game);
    if (live_) {
        live_->follow(boardInPlay_);
    }
}

void Analysis::followEngine(bool ready) {
    engineReady_ = ready;
    autoplay_.followEngine(ready);
    for (WantedRating* const wish : wanted()) {
        wish->failed = wish->failed && !ready;
    }
}

void Analysis::rateAfresh() {
    for (LiveRating* const live : liveRatings()) {
        for (WantedRating& wish : live->wanted()) {
            wish = {.board = wish.board};
        }
    }
    shelf_.forgetRatings();
    if (Reviewer* const open = reviewer()) {
        open->start();
    }
}

void Analysis::receive(std::uint32_t id, const std::optional<Rating>& rating) {
    const auto wishes = wanted();
    const auto found = std::ranges::find(wishes, id, &WantedRating::id);
    if (id == 0 || found == wishes.end()) {
        return;
    }
    **found = {.board = (*found)->board, .failed = !rating, .rating = rating};
    for (LiveRating* const live : liveRatings()) {
        live->takeAnswer();
    }
    if (Reviewer* const open = reviewer()) {
        open->takeAnswers();
    }
}

void Analysis::open(std::string_view bytes, ReviewSource source) {
    auto input = readInput(bytes);
    if (!input) {
        refuse(input.error());
    } else if (auto* const replay = std::get_if<Replay>(&*input)) {
        leave(mode_);
        shelf_.add(std::move(*replay), source);
        enterReview();
    } else {
        const auto& [board, form] = *std::get_if<BoardReading>(&*input);
        enterSolve().load(board, form == Form::Exponents ? std::optional(describe(form)) : std::nullopt);
    }
}

void Analysis::refuse(Error why) {
    enterSolve().refuse(std::move(why));
}

void Analysis::solveGame() {
    enterSolve().load(boardInPlay_);
}

void Analysis::reopenReview(std::uint32_t id) {
    leave(mode_);
    if (shelf_.bringToFront(id)) {
        enterReview();
    }
}

void Analysis::leave(Mode mode) {
    if (mode != mode_) {
        return;
    }
    if (Reviewer* const open = reviewer()) {
        open->stop();
    }
    solver_.reset();
    mode_ = Mode::None;
}

void Analysis::toggleReview() {
    if (isReviewRunning()) {
        reviewer()->stop();
    } else if (Reviewer* const open = reviewer()) {
        open->start();
    }
}

void Analysis::showLiveRating(bool shown) {
    if (!shown) {
        live_.reset();
    } else if (!live_) {
        live_.emplace().follow(boardInPlay_);
    }
}

Effects Analysis::takeEffects() {
    Effects effects;
    effects.ended = std::exchange(awaited_, {});
    for (WantedRating* const wish : wanted()) {
        if (wish->id == 0 && !wish->rating && !wish->failed) {
            wish->id = ++lastRequestId_;
            effects.asked.push_back({wish->id, wish->board});
        }
        if (wish->id != 0) {
            awaited_.push_back(wish->id);
            std::erase(effects.ended, wish->id);
        }
    }
    effects.orders = autoplay_.takeOrders();
    effects.wakeAt = autoplay_.nextMoveAt();
    effects.showsAdvice = showsAdvice();
    return effects;
}

bool Analysis::isReviewRunning() {
    const Reviewer* const open = reviewer();
    return open != nullptr && open->isStarted() && !(open->isStuck() && engineReady_);
}

Solver& Analysis::enterSolve() {
    if (mode_ != Mode::Solve) {
        leave(mode_);
        mode_ = Mode::Solve;
        solver_.emplace();
    }
    return *solver_;
}

void Analysis::enterReview() {
    mode_ = Mode::Review;
    shelf_.front().start();
}

std::vector<LiveRating*> Analysis::liveRatings() {
    std::vector<LiveRating*> ratings;
    if (solver_) {
        ratings.push_back(&solver_->rating());
    }
    if (live_) {
        ratings.push_back(&*live_);
    }
    return ratings;
}

std::vector<WantedRating*> Analysis::wanted() {
    std::vector<WantedRating*> wishes;
    const auto add = [&](std::span<WantedRating> more) {
        std::ranges::transform(more, std::back_inserter(wishes), [](WantedRating& wish) { return &wish; });
    };
    for (LiveRating* const live : liveRatings()) {
        add(live->wanted());
    }
    if (Reviewer* const open = reviewer()) {
        add(open->wanted());
    }
    return wishes;
}

// Any board's rating counts, since the one in play can be typed, mirrored, or reached in a replay.
bool Analysis::showsAdvice() {
    const Reviewer* const open = reviewer();
    return (open != nullptr && !open->review().ratings().empty()) ||
           std::ranges::any_of(liveRatings(), [](const LiveRating* live) { return live->shown().has_value(); });
}

} // namespace twenty48
