#include "coach/guide.hpp"

#include "coach/reason.hpp"

namespace twenty48 {

bool deservesWarning(const Rating& rating, Direction direction) {
    // A learner who is let off every inaccuracy drifts into a crisis, so those that give up much of the odds count too.
    constexpr double leastCost = 0.3;
    const Grade grade = gradeOf(rating, direction);
    return grade >= Grade::Mistake || (isFault(grade) && costOf(rating, direction) >= leastCost);
}

Message whatItBreaks(const Board& board, const Rating& rating, Direction direction) {
    return messageOf(reasonsFor(board, rating)[indexOf(direction)]);
}

} // namespace twenty48
