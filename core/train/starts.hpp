#pragma once

#include "engine/bitboard.hpp"
#include "rules/rng.hpp"

#include <vector>

namespace twenty48::train {

// Boards from every stage of a game, to play on from. The coach rarely gets far in one go, so boards that it has
// reached are kept, by their sum, and later play starts from them.
class Starts {
public:
    void offer(Bitboard board, Rng& rng);

    // A new game or a kept board. Early stages come up more often.
    Bitboard draw(Rng& rng) const;

private:
    std::vector<std::vector<Bitboard>> bySum_;
};

} // namespace twenty48::train
