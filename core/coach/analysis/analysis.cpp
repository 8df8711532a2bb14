#include "coach/analysis/analysis.hpp"

#include "formats/read.hpp"

namespace twenty48 {

void Analysis::followGame(const GameState& game) {
    if (seeksSecondChance_ && game.board != boardInPlay_) {
        closeTool();
    }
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
    followLevels();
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
    std::ranges::for_each(shelf_.kept(), &Reviewer::forgetRatings);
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
    WantedRating& wish = **found;
    wish.id = 0;
    wish.failed = !rating;
    wish.rating = rating ? std::optional(levels_.rateAt(wish.level, wish.board, *rating)) : std::nullopt;
    if (demonstration_) {
        demonstration_->takeAnswers();
    }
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
    tell<&Analysis::demonstration, &Demonstration::wake>(now);
}

void Analysis::open(std::string_view bytes, ReviewSource source) {
    if (!pausedByHost_ && shelve(bytes, source)) {
        if (source == ReviewSource::Played) {
            shelf_.front().reportAs(bytes);
        }
        enterReview();
    }
}

void Analysis::openReplay(Replay replay) {
    if (!pausedByHost_) {
        closeTool();
        shelf_.add(std::move(replay), ReviewSource::Opened);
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

void Analysis::seekSecondChance(std::string_view record) {
    open(record, ReviewSource::Played);
    seeksSecondChance_ = reviewer() != nullptr;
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
    seeksSecondChance_ = false;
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
        guide_.setOn(false);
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

void Analysis::showMe(bool playsAtOnce) {
    if (const auto subject = subjectOnShow(); subject && subject->rating.best() && !pausedByHost_) {
        demonstration_.emplace(*subject, playsAtOnce);
    }
}

Effects Analysis::takeEffects() {
    followLevels();
    Effects effects;
    effects.ended = std::exchange(awaited_, {});
    for (WantedRating* const wish : wanted()) {
        if (pausedByHost_) {
            wish->id = 0;
        } else if (!levels_.canRateAt(wish->level)) {
            effects.wantedLevel = effects.wantedLevel.value_or(wish->level);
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
        const Playback* const playing = demonstration_ ? &demonstration_->playback() : playback();
        effects.wakeAt = playing != nullptr ? playing->nextMoveAt() : autoplay_.nextMoveAt();
    }
    return effects;
}

Orders Analysis::takeOrders() {
    Orders orders = autoplay_.takeOrders();
    guide_.addOrders(orders);
    if (Reviewer* const open = reviewer()) {
        if (auto report = open->takeReport()) {
            orders.push_back({.kind = Order::Kind::Reviewed,
                              .number = static_cast<std::uint32_t>(report->accuracy),
                              .text = std::move(report->record)});
        }
        if (seeksSecondChance_ && open->review().isComplete() && !pausedByHost_) {
            orders.push_back({.kind = Order::Kind::NewGame, .board = open->secondChance()});
            closeTool();
        }
    }
    if (const bool shown = showsAdvice(); std::exchange(showedAdvice_, shown) != shown) {
        orders.insert(orders.begin(), {.kind = Order::Kind::ShowAdvice, .on = shown});
    }
    return orders;
}

Level Analysis::levelInUse() {
    if (const Reviewer* const open = reviewer()) {
        return levels_.forGame(open->review().replay());
    }
    return levels_.forBoard(solver_.board().value_or(boardInPlay_));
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
    const BoardReading& reading = *std::get_if<BoardReading>(&*input);
    const bool maySurprise = reading.form == Form::Exponents || reading.form == Form::Walls;
    enterSolve().load(reading.board, maySurprise ? std::optional(describe(reading.form)) : std::nullopt);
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
    returnsToReview_ = seeksSecondChance_ = false;
    demonstration_.reset();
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
    for (LineFinder& finder : demonstration_ ? demonstration_->finders() : std::span<LineFinder>()) {
        add(finder.wanted());
    }
    if (Reviewer* const open = reviewer()) {
        add(open->wanted());
    }
    return wishes;
}

void Analysis::followLevels() {
    const auto setLevel = [](WantedRating& wish, Level level) {
        if (wish.level != level) {
            wish = {.board = wish.board, .level = level, .failed = wish.failed};
        }
    };
    for (LiveRating* const live : liveRatings()) {
        for (WantedRating& wish : live->wanted()) {
            setLevel(wish, levels_.forBoard(wish.board));
        }
    }
    for (LineFinder& finder : demonstration_ ? demonstration_->finders() : std::span<LineFinder>()) {
        for (WantedRating& wish : finder.wanted()) {
            setLevel(wish, demonstration_->rating().level);
        }
    }
    if (Reviewer* const open = reviewer()) {
        const Level level = levelInUse();
        if (!open->review().ratings().empty() && open->review().level() != level) {
            open->forgetRatings();
            open->start();
        }
        for (WantedRating& wish : open->wanted()) {
            setLevel(wish, level);
        }
    }
    guide_.followEngine(engineReady_ && levels_.canRateAt(levels_.forBoard(boardInPlay_)));
}

std::optional<Demonstration::Subject> Analysis::subjectOnShow() {
    if (const Reviewer* const open = reviewer()) {
        const Review& review = open->review();
        const std::size_t move = open->cursor();
        if (move >= review.ratings().size()) {
            return std::nullopt;
        }
        Demonstration::Subject subject{review.replay().boardAt(move), review.ratings()[move]};
        if (move < review.replay().steps.size()) {
            subject.move = review.replay().steps[move].direction;
        }
        return subject;
    }
    if (const Retry* const open = retry()) {
        const Retry::Task& task = open->task();
        return open->isOpenToTries() ? std::nullopt
                                     : std::optional<Demonstration::Subject>({task.board, task.rating, task.played});
    }
    if (const auto& warning = guide_.warning(); warning && mode_ == Mode::None) {
        return {{warning->board, warning->rating, warning->move}};
    }
    const LiveRating* const live = mode_ == Mode::Solve ? &solver_.rating() : liveRating();
    if (live == nullptr || !live->shown() || live->isWaiting()) {
        return std::nullopt;
    }
    return {{live->shown()->board, live->shown()->rating}};
}

// Any board's rating counts, since the one in play can be typed, mirrored, or reached in a replay. So does the
// silence of guided play.
bool Analysis::showsAdvice() {
    const Reviewer* const open = reviewer();
    return guide_.isOn() || mode_ == Mode::Retry || (open != nullptr && !open->review().ratings().empty()) ||
           std::ranges::any_of(liveRatings(), [](const LiveRating* live) { return live->shown().has_value(); });
}

} // namespace twenty48
