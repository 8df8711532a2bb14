#include "coach/grade.hpp"

namespace twenty48 {
namespace {

constexpr int certain = 100;

double withinFigures(double chance) {
    return chance > 0 ? std::clamp(chance, 0.01, 0.99) : 0;
}

} // namespace

int figureOf(double chance) {
    // A second move that makes the goal is rated a step below the hint.
    if (chance <= 0 || chance > 1 - (1.5 * chanceStep)) {
        return chance <= 0 ? 0 : certain;
    }
    return std::clamp(static_cast<int>(((2 * chance * certain) + 1) / 2), 1, certain - 1);
}

std::string describeChance(double chance) {
    return std::to_string(figureOf(chance)) + "%";
}

Grade gradeOfFall(double chance, double lowerChance) {
    const int high = figureOf(chance);
    const int low = figureOf(lowerChance);
    const int fall = high - low;
    const bool isHalved = 2 * low <= high;
    if (fall >= 25 || (fall > 0 && low == 0) || (fall >= 10 && isHalved) || (fall >= 5 && 4 * low <= high)) {
        return Grade::Blunder;
    }
    if (fall >= 10 || (fall >= 5 && isHalved)) {
        return Grade::Mistake;
    }
    return fall >= 4 || (fall > 0 && 4 * low <= 3 * high) ? Grade::Inaccuracy : Grade::Good;
}

Grade gradeOf(const Rating& rating, Direction direction) {
    const double chance = rating.of(direction).value_or(MoveRating{}).chance;
    return direction == rating.best().value_or(direction) ? Grade::Best : gradeOfFall(rating.chance(), chance);
}

bool nothingHangs(const Rating& rating) {
    const auto legal = std::ranges::count_if(rating.moves, [](const auto& move) { return move.has_value(); });
    return legal > 1 && std::ranges::none_of(allDirections, [&](Direction direction) {
               return rating.of(direction) && isFault(gradeOf(rating, direction));
           });
}

double costOf(const Rating& rating, Direction direction) {
    const double best = withinFigures(rating.chance());
    const double own = rating.of(direction) ? withinFigures(rating.of(direction)->chance) : best;
    return own < best ? 1 - ((own * (1 - best)) / (best * (1 - own))) : 0;
}

} // namespace twenty48
