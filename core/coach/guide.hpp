#pragma once

// When to speak up about a move that a learner tries. All take a legal direction.

#include "coach/grade.hpp"

namespace twenty48 {

// Guided play stops only for these, and so never for a move that is rated as high as the hint.
bool deservesWarning(const Board& board, const Rating& rating, Direction direction);

// Within a few points of the best move: its grade is Best or Good.
inline bool isGoodEnough(const Rating& rating, Direction direction) {
    return !isFault(gradeOf(rating, direction));
}

} // namespace twenty48
