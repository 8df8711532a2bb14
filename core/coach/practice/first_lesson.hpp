#pragma once

#include "coach/practice/exercise.hpp"

namespace twenty48::practice {

// Every step is played with it, so that no new tile spoils what the step shows.
inline constexpr Seed lessonSeed = 11;

// Merging, the corner, locking a row, what that allows, and the way out.
std::vector<Exercise> firstLesson();

} // namespace twenty48::practice
