#include "formats/replay.hpp"

#include "play/game.hpp"
#include "record/outcome.hpp"

namespace twenty48 {

std::optional<Error> Replay::play(Direction direction, Spawn spawn) {
    Slide slid = slide(lastBoard(), direction);
    if (!slid.moved) {
        return Error{"read.blocked", {{"direction", messageOf(direction)}}};
    }
    if (slid.board.cells[spawn.cell] != 0) {
        return Error{"read.spawnOnTile",
                     {{"row", (spawn.cell / boardSide) + 1}, {"column", (spawn.cell % boardSide) + 1}}};
    }
    slid.board.cells[spawn.cell] = spawn.exponent;
    steps.push_back({.direction = direction, .spawn = spawn, .board = slid.board, .score = score() + slid.points});
    return std::nullopt;
}

Replay replayOf(const Record& record) {
    Replay replay;
    // Undo takes the random generator back too, so an undone move need not be played at all.
    std::vector<Direction> standing;
    for (const Action action : record.actions) {
        if (action == Action::Undo) {
            standing.pop_back();
            ++replay.undos;
        } else {
            standing.push_back(static_cast<Direction>(action));
        }
    }
    Game game(record.seed, record.practiceStart);
    replay.start = game.board();
    for (const Direction direction : standing) {
        const Spawn spawn = game.move(direction)->spawn;
        replay.steps.push_back({.direction = direction, .spawn = spawn, .board = game.board(), .score = game.score()});
    }
    replay.seed = record.seed;
    replay.practice = game.isPractice();
    replay.assisted = replay.undos > 0 || record.hinted || record.autoplayed;
    return replay;
}

} // namespace twenty48
