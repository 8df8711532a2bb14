#pragma once

// What the rules show to be good about a move.

#include "coach/traced_move.hpp"

namespace twenty48 {

// By indexOf(direction), and nothing where that is blocked.
using TracedMoves = std::array<std::optional<TracedMove>, 4>;

TracedMoves traceMoves(const Board& board);

// For a legal direction, the most telling first. The list ends with LeavesRoom.
std::vector<Reason> meritsOf(const TracedMoves& moves, Direction direction);

} // namespace twenty48
