#pragma once

#include "train/playout.hpp"
#include "train/positions.hpp"

namespace twenty48::train {

// Positions from one player's games, to check the ratings on.
class PositionSource {
public:
    // Given second chances, the player takes over the hint's games once they hold 4096, and so meets late boards that
    // it would seldom reach.
    PositionSource(const engine::Weights& weights, Mover mover, bool hasSecondChances, Seed seed);

    // One that has a move.
    Board next();

private:
    Board lateBoard();

    Mover mover_;
    Mover guide_;
    bool hasSecondChances_;
    Rng rng_;
    std::vector<Board> positions_;
    std::vector<Board> lateBoards_;
};

} // namespace twenty48::train
