#include "coach/grade.hpp"

namespace twenty48 {

Grade gradeOfFall(double outlook, double lowerOutlook) {
    // Cost alone would blame a slip on a board that stays safe, or on one that was lost anyway.
    struct Bar {
        Grade grade;
        double cost;
        double fall;
    };
    constexpr std::array<Bar, 3> bars{
        {{Grade::Blunder, 0.55, 0.10}, {Grade::Mistake, 0.38, 0.05}, {Grade::Inaccuracy, 0.24, 0.01}}};
    for (const Bar& bar : bars) {
        if (costOf(outlook, lowerOutlook) >= bar.cost && outlook - lowerOutlook >= bar.fall) {
            return bar.grade;
        }
    }
    return Grade::Good;
}

Grade gradeOf(const Rating& rating, Direction direction) {
    const MoveRating move = rating.of(direction).value_or(MoveRating{});
    const MoveRating best = rating.of(rating.best().value_or(direction)).value_or(move);
    return move == best ? Grade::Best : gradeOfFall(best.outlook, move.outlook);
}

} // namespace twenty48
