#include "record/outcome.hpp"

#include "record/lane_board.hpp"

namespace twenty48 {
namespace {

// What merging these tiles out of 2s would have scored. It spares the replay from counting points.
std::uint32_t pointsIn(const Board& board) {
    std::uint32_t points = 0;
    for (const Exponent exponent : board.cells) {
        points += exponent == 0 ? 0 : (exponent - 1U) * tileValue(exponent);
    }
    return points;
}

struct Position {
    LaneBoard board;
    Rng rng;
    std::uint32_t moves = 0;
    std::uint32_t spawnedFours = 0;
};

Error forbiddenMove(std::uint32_t movesBefore, Direction direction, bool isOver) {
    return {isOver ? "record.moveAfterEnd" : "record.moveBlocked",
            {{"move", movesBefore + 1}, {"direction", messageOf(direction)}}};
}

Error forbiddenUndo(std::uint32_t movesBefore, bool hasMoveToUndo) {
    if (hasMoveToUndo) {
        return {"record.undoAfterEnd", {{"move", movesBefore}}};
    }
    return {"record.undoWithoutMove", {{"move", movesBefore + 1}}};
}

} // namespace

Message messageOf(Direction direction) {
    constexpr std::array codes{"direction.up", "direction.right", "direction.down", "direction.left"};
    return {codes[indexOf(direction)]};
}

Result<Outcome> outcomeOf(const Record& record) {
    Rng rng(record.seed);
    const Board start = record.practiceStart ? *record.practiceStart : startingBoard(rng);
    Position now{.board = LaneBoard(start), .rng = rng};
    Position previous = now;
    // Those before `previous`, which only practice goes back to.
    std::vector<Position> earlier;
    std::uint32_t undos = 0;
    for (const Action action : record.actions) {
        if (action == Action::Undo) {
            if (previous.moves == now.moves || !now.board.canMove()) {
                return forbiddenUndo(now.moves, previous.moves != now.moves);
            }
            now = previous;
            if (!earlier.empty()) {
                previous = earlier.back();
                earlier.pop_back();
            }
            ++undos;
            continue;
        }
        if (record.practiceStart) {
            earlier.push_back(previous);
        }
        previous = now;
        const auto direction = static_cast<Direction>(action);
        if (!now.board.slide(direction)) {
            return forbiddenMove(now.moves, direction, !now.board.canMove());
        }
        now.spawnedFours += now.board.spawn(now.rng) - 1U;
        ++now.moves;
    }
    const Board board = now.board.unpacked();
    const std::uint32_t score = pointsIn(board) - pointsIn(start) - (4 * now.spawnedFours);
    return Outcome{.board = board, .score = score, .moves = now.moves, .undos = undos};
}

} // namespace twenty48
