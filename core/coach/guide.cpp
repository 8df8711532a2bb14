#include "coach/guide.hpp"

#include "coach/patterns.hpp"
#include "rules/slide.hpp"

namespace twenty48 {

bool deservesWarning(const Board& board, const Rating& rating, Direction direction) {
    // A learner who is let off every inaccuracy drifts into a crisis, so those that give up much of the odds count too.
    // On a crowded board there is no time to mend one.
    const double leastCost = slide(board, direction).board.emptyCount() <= crowded ? 0.3 : 0.5;
    const Grade grade = gradeOf(rating, direction);
    return grade >= Grade::Mistake || (isFault(grade) && costOf(rating, direction) >= leastCost);
}

} // namespace twenty48
