#include "train/playout.hpp"

#include "rules/slide.hpp"
#include "rules/spawn.hpp"

namespace twenty48::train {

Board afterMove(const Board& board, Direction direction, Rng& rng) {
    Board next = slide(board, direction).board;
    spawnTile(next, rng);
    return next;
}

Board playedOn(engine::Player& player, Board board, Exponent goal, Rng& rng, std::uint32_t lastSum) {
    while (board.largest() < goal && board.tileSum() < lastSum && canMove(board)) {
        board = afterMove(board, *player.advise(board).best, rng);
    }
    return board;
}

} // namespace twenty48::train
