#pragma once

// The networks see a board in parts, so they miss a jam that takes all of it. This finds one by playing it out.

#include "engine/bitboard.hpp"

namespace twenty48::engine {

// A board with more empty cells than this after a slide counts as safe.
inline constexpr int mostCellsInPeril = 2;

// The odds that one of the next four tiles ends the game, when every move is made only to survive them. The board
// needs an empty cell, as every slide leaves.
float perilOf(Bitboard slid);

} // namespace twenty48::engine
