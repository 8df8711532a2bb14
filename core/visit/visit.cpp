#include "visit/visit.hpp"

#include "record/codec.hpp"
#include "rules/notation.hpp"

namespace twenty48 {
namespace {

using enum Order::Kind;

Result<Board> parsePracticeBoard(std::string_view code) {
    auto board = parseBoardCode(code);
    return board && board->largest() == 0 ? Error{"notation.noTiles"} : board;
}

Message ignored(std::string_view name, const Error& cause) {
    return {"problem.ignoredParameter", {{"name", name}, {"cause", cause}}};
}

} // namespace

Order Visit::open(const Link& link, std::vector<Message>& problems) {
    hidesDaily_ = link.hidesDaily;
    Order first{.kind = NewGame};
    if (link.seed) {
        if (const auto seed = parseSeed(*link.seed)) {
            first.seed = *seed;
        } else {
            problems.push_back(ignored("seed", seed.error()));
        }
    }
    if (link.board) {
        if (const auto board = parsePracticeBoard(*link.board)) {
            first.board = *board;
        } else {
            problems.push_back(ignored("board", board.error()));
        }
    }
    if (link.beat) {
        const auto challenge =
            stats::readChallenge({link.seed.value_or(""), *link.beat, link.aided, link.board.has_value()});
        if (challenge) {
            challenge_ = *challenge;
        } else {
            problems.push_back({"challenge.ignored", {{"cause", challenge.error()}}});
        }
    }
    first.kind = link.daily && !hidesDaily_ && !first.seed && !first.board ? DailyGame : ReplaceGame;
    return first;
}

Visit::Outcome Visit::obey(const Order& order, const Surroundings& around) {
    Outcome outcome;
    switch (order.kind) {
    case NewGame:
    case PlayAgain:
    case DailyGame:
    case ChallengeGame:
        choose(order, around, outcome);
        break;
    case Confirm:
        if (unconfirmed_) {
            outcome.chosen = true;
            begin(*unconfirmed_, around, outcome);
        }
        break;
    case ReplaceGame:
        begin(order, around, outcome);
        break;
    case LeavePage:
        scorekeeper_.leave(around.clock.now, outcome.notes);
        return outcome;
    case Reviewed:
        outcome.notes.review = reviewOf(order);
        break;
    case DayHasResult:
        isLaterTry_ = order.on;
        break;
    default:
        outcome.events = controller_.obey(order, around.randomSeed);
    }
    scorekeeper_.follow(outcome.events, controller_, around.clock.now, outcome.notes);
    keepForReview();
    // The milestones are those of the game that is set aside.
    if (!controller_.isInExercise()) {
        outcome.reached = milestones_.follow(outcome.events, controller_);
    }
    return outcome;
}

DailyTry Visit::dailyTry() const {
    if (!scorekeeper_.day() || controller_.isInExercise()) {
        return DailyTry::None;
    }
    if (isLaterTry_) {
        return DailyTry::Later;
    }
    return controller_.game().isAssisted() ? DailyTry::Helped : DailyTry::First;
}

bool Visit::isChallenged() const {
    const Game& game = controller_.game();
    return challenge_ && !game.isPractice() && game.record().seed == challenge_->seed;
}

void Visit::choose(const Order& order, const Surroundings& around, Outcome& outcome) {
    Order wanted = order;
    if (order.kind == DailyGame && !hidesDaily_) {
        const Game& game = controller_.ownGame();
        if (scorekeeper_.day() == around.clock.today() && !game.isOver() && !game.record().autoplayed) {
            outcome.chosen = true;
            outcome.events = controller_.endExercise();
            return;
        }
        wanted.seed = dailySeed(around.clock.today());
    } else if (order.kind == ChallengeGame && challenge_) {
        wanted.seed = challenge_->seed;
    } else if (const auto& start = controller_.ownGame().record().practiceStart;
               order.kind == PlayAgain && start && canMove(*start)) {
        wanted.board = start;
    }
    outcome.asks = controller_.isWorthKeeping();
    outcome.chosen = !outcome.asks;
    if (outcome.asks) {
        unconfirmed_ = std::move(wanted);
    } else {
        begin(wanted, around, outcome);
    }
}

void Visit::begin(const Order& order, const Surroundings& around, Outcome& outcome) {
    const Game& last = controller_.ownGame();
    const Seed lastSeed = last.record().seed;
    if (last.isAssisted() && !last.isPractice() &&
        (scorekeeper_.day() || (challenge_ && challenge_->seed == lastSeed))) {
        helpedSeeds_.push_back(lastSeed);
    }
    scorekeeper_.leave(around.clock.now, outcome.notes);

    const Seed seed = order.seed.value_or(around.randomSeed);
    const Day today = around.clock.today();
    const bool isDaily = !hidesDaily_ && !order.board && seed == dailySeed(today);
    outcome.events = controller_.newGame(seed, order.board);
    if (!order.board && std::ranges::count(helpedSeeds_, seed) > 0) {
        controller_.noteHelp();
    }
    scorekeeper_ = Scorekeeper(around.randomId, isDaily ? std::optional(today) : std::nullopt);
    isLaterTry_ = false;
    unconfirmed_.reset();
}

// A review can only begin while play has stopped.
void Visit::keepForReview() {
    if (!scorekeeper_.result() || controller_.phase() == Phase::Playing || !controller_.countsTowardsBest()) {
        return;
    }
    const std::size_t record = std::hash<std::string>()(encodeRecord(controller_.game().record()));
    if (reviewable_.empty() || reviewable_.back().record != record ||
        reviewable_.back().result != scorekeeper_.result()) {
        reviewable_.push_back({record, *scorekeeper_.result()});
    }
}

std::optional<ReviewResult> Visit::reviewOf(const Order& order) const {
    const auto found = std::ranges::find(reviewable_.rbegin(), reviewable_.rend(), std::hash<std::string>()(order.text),
                                         &Reviewable::record);
    if (found == reviewable_.rend()) {
        return std::nullopt;
    }
    const GameResult& game = found->result;
    return ReviewResult{.at = game.at, .id = game.id, .aided = game.aided, .accuracy = order.number, .byLevel = true};
}

} // namespace twenty48
