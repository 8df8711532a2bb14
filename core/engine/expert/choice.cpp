#include "engine/expert/choice.hpp"

#include "rules/slide.hpp"

namespace twenty48::engine {

Direction casualChoice(const levels::Model& casual, const Board& board, const Advice& searched, double tolerance) {
    const double leading = *searched.values[indexOf(*searched.best)];
    const auto isEqual = [&](const std::optional<double>& value) {
        return value && *value >= leading * (1 + tolerance);
    };
    if (std::ranges::count_if(searched.values, isEqual) == 1) {
        return *searched.best;
    }
    std::array<std::optional<double>, 4> chances;
    for (const Direction direction : allDirections) {
        if (isEqual(searched.values[indexOf(direction)])) {
            chances[indexOf(direction)] =
                casual.chanceAfter(slide(board, direction).board, goalOf(Level::Casual, board));
        }
    }
    return *bestOf(chances);
}

} // namespace twenty48::engine
