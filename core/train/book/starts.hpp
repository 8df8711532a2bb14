#pragma once

// Boards from which the last puzzles are studied. Each is before a move.

#include "engine/expert/book.hpp"
#include "engine/network/network.hpp"
#include "rules/rng.hpp"

namespace twenty48::train {

// As the network's own play comes to the puzzle.
std::vector<Bitboard> entries(engine::Book::Puzzle puzzle, const engine::Network& network, Rng& rng);

// From the exact solution of building the first 256 at the end of the top row. Self-play settles for the third row,
// which is easier to reach and much worse to go on from.
std::vector<Bitboard> modelPlay(Rng& rng);

} // namespace twenty48::train
