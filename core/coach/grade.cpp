#include "coach/grade.hpp"

namespace twenty48 {
namespace {

constexpr int point = 100;
constexpr int certain = 100 * point;

} // namespace

int figureOf(double chance) {
    if (chance <= 0 || chance >= 1) {
        return chance <= 0 ? 0 : certain;
    }
    const int step = chance > 0.99 ? 1 : chance < 0.05 || chance > 0.95 ? point / 10 : point;
    return std::clamp(step * static_cast<int>(((2 * chance * certain / step) + 1) / 2), step, certain - 1);
}

std::string describeChance(double chance) {
    const int figure = figureOf(chance);
    // With a leading 1, which keeps a leading zero and then becomes the decimal point.
    std::string decimals = std::to_string(point + (figure % point));
    decimals.front() = '.';
    decimals.erase(decimals.find_last_not_of(".0") + 1);
    return std::to_string(figure / point) + decimals + "%";
}

Grade gradeOfFall(double chance, double lowerChance) {
    const int high = figureOf(chance);
    const int low = figureOf(lowerChance);
    const int fall = high - low;
    const bool isHalved = 2 * low <= high;
    if (fall >= 25 * point || (fall > 0 && low == 0) || (fall >= 10 * point && isHalved)) {
        return Grade::Blunder;
    }
    if (fall >= 10 * point || (fall >= 5 * point && isHalved)) {
        return Grade::Mistake;
    }
    // Hints recover from most slips on an early board, and a beginner does not. So a third more risk counts too.
    const bool isRiskier = fall >= point / 25 && 3 * (certain - low) >= 4 * (certain - high);
    const bool isSlimmer = fall >= point / 5 && 3 * low <= 2 * high;
    return fall >= 4 * point || isRiskier || isSlimmer ? Grade::Inaccuracy : Grade::Good;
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
    const double best = rating.chance();
    const double own = rating.of(direction) ? rating.of(direction)->chance : best;
    return own < best ? 1 - ((own * (1 - best)) / (best * (1 - own))) : 0;
}

} // namespace twenty48
