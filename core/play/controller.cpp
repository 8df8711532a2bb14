#include "play/controller.hpp"

#include "play/quick_hint.hpp"

#include <utility>

namespace twenty48 {
namespace {

void markIfAlive(Game& game) {
    if (!game.isOver()) {
        game.noteHint();
    }
}

} // namespace

Events Controller::newGame(Seed seed, const std::optional<Board>& practiceStart) {
    const bool stopped = endExercise().stopped;
    if (game_.isOver() && game_.moves() > 0) {
        finished_[static_cast<std::size_t>(kind())] = std::move(game_);
    }
    game_ = Game(seed, practiceStart);
    win_ = game_.board().largest() >= winningExponent ? Win::Past : Win::NotYet;
    autoplaying_ = false;
    dropHeldMoves();
    forgetAdvice();
    noteAdvice();

    Events events;
    events.newGame = true;
    events.over = game_.isOver();
    events.stopped = std::exchange(active_, false) || stopped;
    return events;
}

Events Controller::beginExercise(Seed seed, const Board& start) {
    if (!aside_) {
        aside_ = {std::move(game_), win_};
    }
    Game game(seed, start);
    game.allowUndoAtEnd();
    return swapIn(std::move(game), Win::Past);
}

Events Controller::editExercise(const Board& board) {
    if (!isInExercise()) {
        return {};
    }
    game_.replaceBoard(board);
    return swapIn(std::move(game_), Win::Past);
}

Events Controller::endExercise() {
    auto aside = std::exchange(aside_, std::nullopt);
    return aside ? swapIn(std::move(aside->game), aside->win) : Events{};
}

Events Controller::swapIn(Game game, Win win) {
    game_ = std::move(game);
    win_ = win;
    autoplaying_ = exerciseIsHeld_ = false;
    dropHeldMoves();
    forgetAdvice();
    noteAdvice();
    Events events;
    events.swapped = true;
    events.stopped = std::exchange(active_, false);
    return events;
}

Events Controller::move(Direction direction) {
    if (phase() != Phase::Playing || exerciseIsHeld_) {
        return {};
    }
    setAutoplay(false);
    if (isInExercise() || (!guided_ && heldMoves_.empty())) {
        return play(direction);
    }
    if (!warned_) {
        heldMoves_.push_back(direction);
    }
    Events events = activate();
    events.refused = warned_;
    return events;
}

Events Controller::playHeldMove() {
    if (heldMoves_.empty() || phase() != Phase::Playing) {
        return {};
    }
    const Events events = play(heldMoves_.front());
    heldMoves_.erase(heldMoves_.begin());
    if (phase() != Phase::Playing) {
        dropHeldMoves();
    } else if (heldMoves_.empty()) {
        if (hintIsDue_) {
            beginSearch(Search::Hint);
        }
        dropHeldMoves();
    }
    return events;
}

void Controller::warnOfHeldMove() {
    if (!heldMoves_.empty()) {
        heldMoves_.erase(heldMoves_.begin() + 1, heldMoves_.end());
        warned_ = true;
        hintIsDue_ = false;
        forgetAdvice();
    }
}

void Controller::dropHeldMoves() {
    heldMoves_.clear();
    warned_ = false;
    hintIsDue_ = false;
}

Events Controller::undo() {
    if (!isPaused() && !heldMoves_.empty()) {
        heldMoves_.pop_back();
        warned_ = false;
        hintIsDue_ = false;
        return activate();
    }
    if (isPaused() || !game_.undo()) {
        return {};
    }
    if (win_ == Win::AwaitingChoice) {
        win_ = Win::Past;
    }
    autoplaying_ = exerciseIsHeld_ = false;
    forgetAdvice();
    Events events = activate();
    events.undone = true;
    return events;
}

Events Controller::keepPlaying() {
    if (isPaused() || phase() != Phase::Won) {
        return {};
    }
    win_ = Win::Past;
    return activate();
}

Events Controller::setPaused(PauseReason reason, bool paused) {
    const auto bit = static_cast<unsigned>(reason);
    pauseReasons_ = paused ? pauseReasons_ | bit : pauseReasons_ & ~bit;
    if (paused && reason == PauseReason::HiddenTab) {
        autoplaying_ = false;
    }
    if (paused && search_ == Search::Autoplay) {
        search_ = Search::None;
    }
    return haltUnlessPlaying({});
}

Events Controller::requestHint() {
    if (phase() != Phase::Playing || exerciseIsHeld_) {
        return {};
    }
    setAutoplay(false);
    if (!heldMoves_.empty() && !warned_) {
        hintIsDue_ = true;
        return activate();
    }
    dropHeldMoves();
    return beginSearch(Search::Hint);
}

Events Controller::requestAutoplayMove(std::string player) {
    autoplayPlayer_ = std::move(player);
    if (phase() != Phase::Playing) {
        return {};
    }
    dropHeldMoves();
    return beginSearch(Search::Autoplay);
}

Events Controller::receiveAdvice(std::uint32_t searchId, std::optional<Direction> advice, std::string_view source) {
    if (searchId == 0 || searchId != awaitedSearch()) {
        return {};
    }
    if (!advice || !slide(game_.board(), *advice).moved) {
        advice = source == "quick" ? quickHint(game_.board()) : standInHint(game_.board());
    }
    if (std::exchange(search_, Search::None) == Search::Autoplay) {
        game_.noteAutoplay();
        return play(*advice);
    }
    hint_ = advice;
    hintSource_ = source;
    noteAdvice();
    Events events;
    events.hinted = true;
    return events;
}

void Controller::setAutoplay(bool running) {
    autoplaying_ = running && !game_.isOver() && !isPausedBy(PauseReason::HiddenTab);
    if (autoplaying_ && win_ == Win::AwaitingChoice) {
        win_ = Win::Past;
    }
    if (!autoplaying_ && search_ == Search::Autoplay) {
        search_ = Search::None;
    }
}

void Controller::setAdviceShown(bool shown) {
    adviceShown_ = shown;
    noteAdvice();
}

Phase Controller::phase() const {
    if (game_.isOver()) {
        return Phase::Over;
    }
    if (win_ == Win::AwaitingChoice) {
        return Phase::Won;
    }
    return isPaused() ? Phase::Paused : Phase::Playing;
}

GameKind Controller::kind() const {
    if (game_.isPractice()) {
        return GameKind::Practice;
    }
    return game_.record().autoplayed ? GameKind::Autoplayed : GameKind::Own;
}

Events Controller::play(Direction direction) {
    Events events = activate();
    events.direction = direction;
    events.turn = game_.move(direction);
    if (!events.turn) {
        return events;
    }
    forgetAdvice();
    if (countsTowardsBest()) {
        offerBest(game_.score());
    }
    if (win_ == Win::NotYet && game_.board().largest() >= winningExponent) {
        events.won = true;
        // Someone who is watching autoplay has not asked it to stop here.
        win_ = autoplaying_ ? Win::Past : Win::AwaitingChoice;
    }
    events.over = game_.isOver() && !isInExercise();
    autoplaying_ = autoplaying_ && !game_.isOver();
    return haltUnlessPlaying(events);
}

Events Controller::beginSearch(Search purpose) {
    // Asking again must not restart a search, or an impatient player would never get an answer.
    if (std::exchange(search_, purpose) != purpose) {
        ++lastSearchId_;
    }
    return activate();
}

void Controller::forgetAdvice() {
    hint_.reset();
    search_ = Search::None;
}

// The one rule for advice: any that is on show marks every game that is alive, one that waits included.
void Controller::noteAdvice() {
    if (hint_ || adviceShown_) {
        markIfAlive(game_);
        noteHelp();
    }
}

void Controller::noteHelp() {
    markIfAlive(aside_ ? aside_->game : game_);
}

Events Controller::activate() {
    Events events;
    events.started = !std::exchange(active_, true);
    return events;
}

Events Controller::haltUnlessPlaying(Events events) {
    if (phase() != Phase::Playing) {
        events.stopped = std::exchange(active_, false);
    }
    return events;
}

} // namespace twenty48
