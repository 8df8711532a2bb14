#pragma once

// Positions to rate, and what happens when the coach plays on from them. Fitting and checking both use these.

#include "engine/player.hpp"
#include "train/starts.hpp"

namespace twenty48::train {

// Positions from one player's games.
class PositionSource {
public:
    // Any of engine::playerNames(), or "random". Given second chances, the player also starts from boards that it
    // reached earlier, and so gets to stages that it would seldom see.
    static Result<PositionSource> make(std::string_view player, int depth, bool hasSecondChances, Seed seed);

    // A position that has a move. They are some moves apart.
    Board next();

private:
    PositionSource(std::unique_ptr<engine::Player> player, bool hasSecondChances, Seed seed);

    void step();

    std::unique_ptr<engine::Player> player_;
    bool hasSecondChances_;
    Rng rng_;
    Starts starts_;
    Board board_;
    int movesLeft_ = 0;
};

Direction randomMove(const Board& board, Rng& rng);

// Makes a legal move and its spawn.
Board afterMove(const Board& board, Direction direction, Rng& rng);

// Lets the rated player go on until the milestone tile appears, which gives true, or the game ends.
bool playsTo(Exponent milestone, Board board, Rng& rng);

} // namespace twenty48::train
