#pragma once

// What happens when the hint is followed. The chances are fitted to this, and checked against it.

#include "engine/expert/search.hpp"

namespace twenty48::train {

struct Playout {
    // With a move to make, unless the game is over.
    Board start;
    Seed seed = 0;
    Exponent goal = 0;
    // It also stops once the tiles sum to this much.
    std::uint32_t lastSum = std::numeric_limits<std::uint32_t>::max();
    // For the first moves, in which a crisis is met. The rest are `fast`, which does nearly as well on a calm board.
    engine::Effort effort = engine::Effort::Fast;
};

class HintFollower {
public:
    static constexpr int carefulMoves = 30;

    explicit HintFollower(const engine::Weights& weights);

    std::optional<Direction> hintOn(const Board& board, engine::Effort effort);

    // The board on which it stopped.
    Board play(const Playout& playout);

    engine::ExpertSearch& searchAt(engine::Effort effort) { return searches_[static_cast<std::size_t>(effort)]; }

private:
    std::array<engine::ExpertSearch, 3> searches_;
};

// Makes a legal move and its spawn.
Board afterMove(const Board& board, Direction direction, Rng& rng);

} // namespace twenty48::train
