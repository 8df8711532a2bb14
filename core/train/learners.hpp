#pragma once

// The modelled players that exercises are made and confirmed with. They know the rules and the usual advice. None has
// weights or uses the expert's search, so no change to the engine can undo an exercise.

#include "coach/practice/scenario.hpp"
#include "engine/classic.hpp"

namespace twenty48::train {

// Likes empty cells, equal neighbours, and lines that rise or fall steadily.
int steadiness(engine::Bitboard board);

// What a learner looks for in a board.
inline constexpr std::array learnersFormulas{engine::classic::Formula{"corner", engine::classic::corner},
                                             engine::classic::Formula{"steady", steadiness}};

// The move of a player who looks three moves ahead for the scenario's goal, and otherwise for steadiness. The board
// has a move.
Direction plannedMove(const practice::Scenario& scenario, const Board& board, int movesLeft);

} // namespace twenty48::train
