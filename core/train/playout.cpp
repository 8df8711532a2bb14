#include "train/playout.hpp"

#include "engine/adviser.hpp"

namespace twenty48::train {

using engine::Effort;

HintFollower::HintFollower(const engine::Weights& weights)
    : searches_{{{weights, Effort::Fast}, {weights, Effort::Normal}, {weights, Effort::Deep}}} {}

std::optional<Direction> HintFollower::hintOn(const Board& board, Effort effort) {
    searchAt(effort).advise(board);
    return engine::hintOf(searchAt(effort));
}

Board HintFollower::play(const Playout& playout) {
    Rng rng(playout.seed);
    Board board = playout.start;
    for (int move = 0; board.largest() < playout.goal && board.tileSum() < playout.lastSum; ++move) {
        const auto hint = hintOn(board, move < carefulMoves ? playout.effort : Effort::Fast);
        if (!hint) {
            break;
        }
        board = afterMove(board, *hint, rng);
    }
    return board;
}

Board afterMove(const Board& board, Direction direction, Rng& rng) {
    Board next = slide(board, direction).board;
    spawnTile(next, rng);
    return next;
}

} // namespace twenty48::train
