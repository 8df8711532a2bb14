#pragma once

#include "coach/practice/exercise.hpp"

namespace twenty48::practice {

// What Hint shows in an exercise that is still open. Nothing leaves it to the engine: a scenario's goal is far off.
std::optional<Direction> answerTo(const Exercise& exercise, const Attempt& attempt);

} // namespace twenty48::practice
