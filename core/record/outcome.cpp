#include "record/outcome.hpp"

#include "play/game.hpp"

namespace twenty48 {

Result<Outcome> outcomeOf(const Record& record) {
    Game game(record.seed, record.practiceStart);
    for (const Action action : record.actions) {
        if (!(action == Action::Undo ? game.undo() : game.move(static_cast<Direction>(action)).has_value())) {
            return Error{"move " + std::to_string(game.moves() + 1) + " cannot be played"};
        }
    }
    return Outcome{.board = game.board(), .score = game.score(), .moves = game.moves(), .undos = game.undos()};
}

} // namespace twenty48
