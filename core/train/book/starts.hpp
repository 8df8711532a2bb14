#pragma once

// Boards from which the last puzzles are studied. Each is before a move.

#include "engine/network/network.hpp"
#include "rules/rng.hpp"

namespace twenty48::train {

struct Entries {
    std::vector<Bitboard> before32768;
    std::vector<Bitboard> before65536;
};

// As the network's own play comes to each puzzle.
Entries entriesOf(const engine::Network& network, Rng& rng);

// From the exact solution of building the first 256 at the end of the top row. Self-play settles for the third row,
// which is easier to reach and much worse to go on from.
std::vector<Bitboard> modelPlay(Rng& rng);

} // namespace twenty48::train
