#pragma once

// The player who answers a scenario, and by whom scenarios are made. It has no weights and does not use the engine.

#include "coach/practice/scenario.hpp"
#include "rules/direction.hpp"

namespace twenty48::practice {

// Keeps the worst board's steadiness above 0, which is a lost game's.
inline constexpr int survival = 200'000;

// Likes empty cells, equal neighbours, and a line that rises or falls steadily. A board's is that of its eight lines,
// and `survival`.
int steadinessOf(const std::array<int, boardSide>& line);

// Looks three moves ahead for the goal, and otherwise for steadiness. The board has a move.
Direction plannedMove(const Scenario& scenario, const Board& board, int movesLeft);

} // namespace twenty48::practice
