#include "formats/replay.hpp"

#include "play/game.hpp"
#include "record/outcome.hpp"

namespace twenty48 {
namespace {

Error blocked(Direction direction) {
    return {"read.blocked", {{"direction", messageOf(direction)}}};
}

} // namespace

std::optional<Error> Replay::play(Direction direction, Spawn spawn) {
    Slide slid = slide(lastBoard(), direction);
    if (!slid.moved) {
        return blocked(direction);
    }
    if (slid.board.cells[spawn.cell] != 0) {
        return Error{"read.spawnOnTile",
                     {{"row", (spawn.cell / boardSide) + 1}, {"column", (spawn.cell % boardSide) + 1}}};
    }
    slid.board.cells[spawn.cell] = spawn.exponent;
    steps.push_back({.direction = direction, .spawn = spawn, .board = slid.board, .score = score() + slid.points});
    return std::nullopt;
}

Result<Replay> replayOf(const Record& record) {
    Game game(record.seed, record.practiceStart);
    Replay replay;
    replay.start = game.board();
    const auto failure = [&](const Error& cause) {
        return Error{"read.atMove", {{"move", game.moves() + 1}, {"cause", cause}}};
    };
    for (const Action action : record.actions) {
        if (action == Action::Undo) {
            if (!game.undo()) {
                return failure({"read.undoForbidden"});
            }
            replay.steps.pop_back();
            continue;
        }
        const auto direction = static_cast<Direction>(action);
        const auto turn = game.move(direction);
        if (!turn) {
            return failure(blocked(direction));
        }
        replay.steps.push_back(
            {.direction = direction, .spawn = turn->spawn, .board = game.board(), .score = game.score()});
    }
    replay.seed = record.seed;
    replay.practice = game.isPractice();
    replay.undos = game.undos();
    replay.assisted = game.isAssisted() || record.hinted || record.autoplayed;
    return replay;
}

} // namespace twenty48
