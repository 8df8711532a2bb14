#pragma once

// The modelled players that exercises are made and confirmed with. They know the rules and the usual advice. None has
// weights or uses the expert's search, so no change to the engine can undo an exercise.

#include "coach/practice/planner.hpp"
#include "engine/classic.hpp"

namespace twenty48::train {

// The planner's, from a table.
int steadiness(Bitboard board);

// What a learner looks for in a board.
inline constexpr std::array learnersFormulas{engine::classic::Formula{"corner", engine::classic::corner},
                                             engine::classic::Formula{"steady", steadiness}};

} // namespace twenty48::train
