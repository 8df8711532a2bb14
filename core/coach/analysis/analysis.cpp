#include "coach/analysis/analysis.hpp"

#include "formats/read.hpp"

namespace twenty48 {

void Analysis::followGame(const GameState& game) {
    boardInPlay_ = game.board;
    pausedByHost_ = game.pausedByHost;
    autoplay_.followGame(game);
    guide_.followGame(game);
    if (live_) {
        live_->follow(boardInPlay_);
    }
}

void Analysis::followEngine(bool ready) {
    engineReady_ = ready;
    autoplay_.followEngine(ready);
    guide_.followEngine(ready);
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

void Analysis::wake(double now) {
    tell<&Analysis::autoplay, &Autoplay::wake>(now);
    tell<&Analysis::playback, &Playback::wake>(now);
}

void Analysis::open(std::string_view bytes, ReviewSource source) {
    if (!pausedByHost_ && shelve(bytes, source)) {
        if (source == ReviewSource::Played) {
            shelf_.front().reportAs(bytes);
        }
        enterReview();
    }
}

void Analysis::openLink(std::string_view link, bool playsAtOnce) {
    if (!pausedByHost_ && shelve(link, ReviewSource::Opened)) {
        enterPlayback(playsAtOnce);
    }
}

void Analysis::refuse(Error why) {
    if (!pausedByHost_) {
        enterSolve().refuse(std::move(why));
    }
}

void Analysis::solveGame() {
    if (!pausedByHost_) {
        enterSolve().load(boardInPlay_);
    }
}

void Analysis::reopenReview(std::uint32_t id) {
    if (pausedByHost_) {
        return;
    }
    closeTool();
    if (shelf_.bringToFront(id)) {
        enterReview();
    }
}

void Analysis::retryMistakes() {
    if (const Reviewer* const open = reviewer(); open != nullptr && !open->movesToRetry().empty() && !pausedByHost_) {
        closeTool();
        retry_.emplace(open->review(), open->movesToRetry());
        mode_ = Mode::Retry;
        returnsToReview_ = true;
    }
}

void Analysis::playBack() {
    if (reviewer() != nullptr && !pausedByHost_) {
        closeTool();
        enterPlayback(true);
        returnsToReview_ = true;
    }
}

void Analysis::reviewPlayback() {
    if (const Playback* const open = playback(); open != nullptr && !pausedByHost_) {
        shelf_.front().goTo(open->position());
        closeTool();
        enterReview();
    }
}

void Analysis::leave(Mode mode) {
    if (mode != mode_) {
        return;
    }
    const bool returns = returnsToReview_ && !pausedByHost_;
    closeTool();
    if (returns) {
        enterReview();
    }
}

void Analysis::toggleReview() {
    if (isReviewRunning()) {
        tell<&Analysis::reviewer, &Reviewer::stop>();
    } else {
        tell<&Analysis::reviewer, &Reviewer::start>();
    }
}

void Analysis::showLiveRating(bool shown) {
    if (pausedByHost_) {
        return;
    }
    if (!shown) {
        live_.reset();
    } else if (!live_) {
        live_.emplace().follow(boardInPlay_);
    }
}

void Analysis::setGuided(bool guided) {
    if (pausedByHost_) {
        return;
    }
    guide_.setOn(guided);
    if (guided) {
        live_.reset();
    }
}

Effects Analysis::takeEffects() {
    Effects effects;
    effects.ended = std::exchange(awaited_, {});
    for (WantedRating* const wish : wanted()) {
        if (pausedByHost_) {
            wish->id = 0;
        } else if (wish->id == 0 && !wish->rating && !wish->failed) {
            wish->id = ++lastRequestId_;
            effects.asked.push_back({wish->id, wish->board});
        }
        if (wish->id != 0) {
            awaited_.push_back(wish->id);
            std::erase(effects.ended, wish->id);
        }
    }
    effects.orders = takeOrders();
    if (!pausedByHost_) {
        effects.wakeAt = playback() != nullptr ? playback_->nextMoveAt() : autoplay_.nextMoveAt();
    }
    return effects;
}

Orders Analysis::takeOrders() {
    Orders orders = autoplay_.takeOrders();
    if (const bool shown = showsAdvice(); std::exchange(showedAdvice_, shown) != shown) {
        orders.insert(orders.begin(), {.kind = Order::Kind::ShowAdvice, .on = shown});
    }
    guide_.addOrders(orders);
    Reviewer* const open = reviewer();
    if (auto report = open != nullptr ? open->takeReport() : std::nullopt) {
        orders.push_back({.kind = Order::Kind::Reviewed,
                          .number = static_cast<std::uint32_t>(report->accuracy),
                          .text = std::move(report->record)});
    }
    return orders;
}

bool Analysis::isReviewRunning() {
    const Reviewer* const open = reviewer();
    return open != nullptr && open->isStarted() && !(open->isStuck() && engineReady_);
}

bool Analysis::shelve(std::string_view bytes, ReviewSource source) {
    auto input = readInput(bytes);
    if (!input) {
        refuse(input.error());
        return false;
    }
    if (auto* const replay = std::get_if<Replay>(&*input)) {
        closeTool();
        shelf_.add(std::move(*replay), source);
        return true;
    }
    const auto& [board, form] = *std::get_if<BoardReading>(&*input);
    enterSolve().load(board, form == Form::Exponents ? std::optional(describe(form)) : std::nullopt);
    return false;
}

void Analysis::closeTool() {
    if (Reviewer* const open = reviewer()) {
        open->stop();
    }
    if (Solver* const open = solver()) {
        open->putAway();
    }
    mode_ = Mode::None;
    returnsToReview_ = false;
}

void Analysis::enterPlayback(bool playsAtOnce) {
    // The speed that was chosen last holds for the next game too.
    playback_ = Playback(shelf_.front().review().replay().steps.size(),
                         playback_ ? playback_->interval() : Playback::usualInterval);
    if (playsAtOnce) {
        playback_->toggle();
    }
    mode_ = Mode::Playback;
}

Solver& Analysis::enterSolve() {
    if (mode_ != Mode::Solve) {
        closeTool();
        mode_ = Mode::Solve;
    }
    return solver_;
}

void Analysis::enterReview() {
    mode_ = Mode::Review;
    shelf_.front().start();
}

std::vector<LiveRating*> Analysis::liveRatings() {
    // The guide's comes first, since a move may be waiting for it.
    std::vector<LiveRating*> ratings{&guide_.rating(), &solver_.rating()};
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

// Any board's rating counts, since the one in play can be typed, mirrored, or reached in a replay. So does the
// silence of guided play.
bool Analysis::showsAdvice() {
    const Reviewer* const open = reviewer();
    return guide_.isOn() || mode_ == Mode::Retry || (open != nullptr && !open->review().ratings().empty()) ||
           std::ranges::any_of(liveRatings(), [](const LiveRating* live) { return live->shown().has_value(); });
}

} // namespace twenty48
