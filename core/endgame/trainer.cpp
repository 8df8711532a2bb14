#include "endgame/trainer.hpp"

#include "endgame/starts.hpp"
#include "rules/slide.hpp"

namespace twenty48::endgame {
namespace {

using enum Order::Kind;

constexpr double mostKeptByMiss = 0.99;

Board beforeNewTile(const Attempt& attempt) {
    return slide(attempt.steps().back().before, attempt.steps().back().move).board;
}

} // namespace

std::string keyOf(const Endgame& endgame) {
    return std::string(endgame.formation->name) + "-" + std::to_string(tileValue(endgame.target));
}

void Trainer::prepare(const Endgame& endgame) {
    if (!table_ || table_->endgame() != endgame) {
        stop();
        table_.emplace(endgame);
    }
}

std::optional<Error> Trainer::prepareFor(const Board& board, std::string_view formation) {
    const auto placement = findPlacement(board, formation);
    if (!placement || !canMove(board)) {
        return Error{placement ? "endgame.noMove" : "endgame.noFormation"};
    }
    given_ = {*placement, board};
    prepare(placement->endgame);
    return std::nullopt;
}

void Trainer::stop() {
    leave();
    table_.reset();
}

Orders Trainer::startFromGiven() {
    isAtMiss_ = false;
    Orders orders = begin(given_.placement, given_.board);
    // It may be the board of the game that waits.
    orders.push_back({NoteHelp});
    return orders;
}

Orders Trainer::newStart(Seed seed) {
    const auto due =
        std::ranges::find_if(misses_, [&](const Miss& miss) { return miss.placement.endgame == table_->endgame(); });
    isAtMiss_ = !isAtMiss_ && due != misses_.end();
    if (isAtMiss_) {
        std::rotate(due, due + 1, misses_.end());
        return begin(misses_.back().placement, misses_.back().board);
    }
    Rng rng(seed);
    return begin({table_->endgame()}, drawStart(*table_, rng));
}

Orders Trainer::retry() {
    if (!attempt_) {
        return {};
    }
    const Miss again{attempt_->placement(), attempt_->start()};
    // Straight after seeing its answer, a miss proves nothing.
    const bool sawAnswer = isAtMiss_ && (hadHelp_ || !attempt_->steps().empty());
    Orders orders = begin(again.placement, again.board);
    hadHelp_ = hadHelp_ || sawAnswer;
    return orders;
}

void Trainer::leave() {
    attempt_.reset();
    isAtMiss_ = false;
}

Orders Trainer::begin(const Placement& placement, const Board& start) {
    // Whoever else has borrowed the board learns by this that it is taken.
    Orders orders(attempt_ ? 0 : 1, {EndExercise});
    orders.push_back({.kind = BeginExercise, .board = start});
    attempt_.emplace(*table_, placement, start);
    hadHelp_ = showsChances_;
    return orders;
}

Orders Trainer::follow(const Board& board, std::size_t moves, std::optional<Direction> moved) {
    if (!attempt_) {
        return {};
    }
    if (moved && moves == attempt_->steps().size() + 1 && slide(attempt_->board(), *moved).moved) {
        const bool wasOpen = attempt_->standing() == Standing::Open;
        attempt_->play(*moved, board);
        if (wasOpen) {
            judgeLastMove();
        }
    } else {
        hadHelp_ = hadHelp_ || moves < attempt_->steps().size();
        attempt_->goTo(moves, board);
    }
    // After a success the player may go on, and merge the walls.
    const bool hasFailed = attempt_->standing() != Standing::Open && attempt_->standing() != Standing::Made;
    return Orders(hasFailed ? 1 : 0, {HoldExercise});
}

void Trainer::judgeLastMove() {
    const Attempt::Step& step = attempt_->steps().back();
    const auto isThisMiss = [&](const Miss& miss) { return miss.board == step.before; };
    if (step.shareKept() <= mostKeptByMiss && std::ranges::none_of(misses_, isThisMiss)) {
        misses_.push_back({attempt_->placement(), step.before});
    }
    if (hadHelp_) {
        return;
    }
    if (isAtMiss_ && attempt_->steps().size() == 1 && step.shareKept() == 1) {
        std::erase_if(misses_, isThisMiss);
    }
    stats::EndgameCounts& counts = results_[keyOf(table_->endgame())];
    ++counts.moves;
    counts.bestMoves += step.shareKept() == 1 ? 1 : 0;
    counts.tries += attempt_->standing() != Standing::Open ? 1 : 0;
    counts.made += attempt_->standing() == Standing::Made ? 1 : 0;
}

Orders Trainer::showMove() {
    const auto chances = attempt_ ? attempt_->chances() : std::nullopt;
    if (!chances) {
        return {};
    }
    hadHelp_ = true;
    return {{.kind = Move, .direction = chances->best()}};
}

Orders Trainer::answer(std::uint32_t search) {
    if (!attempt_) {
        return {};
    }
    hadHelp_ = true;
    const auto chances = attempt_->chances();
    // Without a direction the game's quick hint stands in, and says so.
    return {{.kind = Advice,
             .direction = chances ? chances->best() : std::nullopt,
             .number = search,
             .text = chances ? "" : "quick"}};
}

std::uint16_t Trainer::placeableCells() const {
    if (!attempt_ || attempt_->steps().empty() || attempt_->steps().back().fate != Fate::GoesOn) {
        return 0;
    }
    const Board slid = beforeNewTile(*attempt_);
    unsigned cells = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        cells |= (slid.cells[cell] == 0 ? 1U : 0U) << cell;
    }
    return static_cast<std::uint16_t>(cells);
}

Orders Trainer::placeTile(int cell) {
    if (cell < 0 || cell >= cellCount || ((placeableCells() >> cell) & 1) == 0) {
        return {};
    }
    hadHelp_ = true;
    Board board = beforeNewTile(*attempt_);
    board.cells[cell] = attempt_->board().cells[cell] == 1 ? 2 : 1;
    return {{.kind = BeginExercise, .on = true, .board = board}};
}

void Trainer::showChances(bool shown) {
    showsChances_ = shown;
    hadHelp_ = hadHelp_ || shown;
}

} // namespace twenty48::endgame
