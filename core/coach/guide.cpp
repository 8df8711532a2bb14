#include "coach/guide.hpp"

namespace twenty48 {

bool deservesWarning(const Rating& rating, Direction direction) {
    // A learner who is let off every inaccuracy drifts into a crisis, so those that give up much of the odds count too.
    constexpr double leastCost = 0.4;
    const Grade grade = gradeOf(rating, direction);
    return grade >= Grade::Mistake || (isFault(grade) && costOf(rating, direction) >= leastCost);
}

} // namespace twenty48
