#include "play/game.hpp"

namespace twenty48 {

Game::Game(Seed seed, const std::optional<Board>& practiceStart) : now_{.board = {}, .rng = Rng(seed)} {
    now_.board = practiceStart ? *practiceStart : startingBoard(now_.rng);
    record_.seed = seed;
    record_.practiceStart = practiceStart;
}

std::optional<Turn> Game::move(Direction direction) {
    Turn turn{.before = now_.board, .slide = slide(now_.board, direction), .spawn = {}};
    if (!turn.slide.moved) {
        return std::nullopt;
    }
    if (!isPractice()) {
        earlier_.clear();
    }
    earlier_.push_back(now_);
    now_.board = turn.slide.board;
    now_.score += turn.slide.points;
    ++now_.moves;
    turn.spawn = spawnTile(now_.board, now_.rng);
    record_.actions.push_back(actionOf(direction));
    return turn;
}

bool Game::undo() {
    if (!canUndo()) {
        return false;
    }
    now_ = earlier_.back();
    earlier_.pop_back();
    ++undos_;
    record_.actions.push_back(Action::Undo);
    return true;
}

} // namespace twenty48
