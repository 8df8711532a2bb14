#pragma once

// Boards as people make them, to check the chances with.

#include "engine/player.hpp"
#include "rules/rng.hpp"

namespace twenty48::train {

// Any of engine::playerNames() at its fastest, or "random".
class Mover {
public:
    static Result<Mover> make(const engine::Weights& weights, std::string_view name, int depth);

    // For a board that has a move.
    Direction choose(const Board& board, Rng& rng);

    // The positions with a move that it meets, from this one on.
    std::vector<Board> play(Board board, std::size_t mostMoves, Rng& rng);

private:
    explicit Mover(std::unique_ptr<engine::Player> player) : player_(std::move(player)) {}

    std::unique_ptr<engine::Player> player_;
};

Direction randomMove(const Board& board, Rng& rng);

// Half of the time one of the last few, since that is where chances lie between the extremes.
const Board& anyOf(const std::vector<Board>& positions, Rng& rng);

} // namespace twenty48::train
