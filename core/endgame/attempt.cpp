#include "endgame/attempt.hpp"

#include "rules/slide.hpp"

namespace twenty48::endgame {

void Attempt::play(Direction move, const Board& after) {
    const Fate afterEnd = standing() == Standing::Made ? Fate::Made : Fate::Left;
    const Fate fate = standing() == Standing::Open ? placement_.fateOf(board_, move) : afterEnd;
    steps_.push_back({.before = board_, .move = move, .chances = chances(), .fate = fate});
    board_ = after;
}

void Attempt::goTo(std::size_t moves, const Board& board) {
    steps_.resize(std::min(moves, steps_.size()));
    board_ = board;
}

Standing Attempt::standing() const {
    if (!steps_.empty() && steps_.back().fate != Fate::GoesOn) {
        return steps_.back().fate == Fate::Made ? Standing::Made : Standing::Left;
    }
    if (!canMove(board_)) {
        return Standing::Over;
    }
    return placement_.isCluttered(board_) ? Standing::Cluttered : Standing::Open;
}

std::optional<MoveChances> Attempt::chances() const {
    return standing() == Standing::Open ? std::optional(table_->chancesOn(board_, placement_)) : std::nullopt;
}

double Attempt::shareKept() const {
    double share = 1;
    for (const Step& step : steps_) {
        share *= step.shareKept();
    }
    return share;
}

int Attempt::run() const {
    int run = 0;
    for (const Step& step : steps_) {
        run = step.shareKept() < 1 ? 0 : run + (step.chances ? 1 : 0);
    }
    return run;
}

} // namespace twenty48::endgame
