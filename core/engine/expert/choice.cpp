#include "engine/expert/choice.hpp"

#include "rules/slide.hpp"

namespace twenty48::engine {

Direction casualChoice(const levels::Model& casual, const Board& board, const Advice& searched, double tolerance) {
    // A network cannot tell smaller risks apart so finely.
    constexpr double slightRisk = 1e-5;
    const double leading = *searched.values[indexOf(*searched.best)];
    const auto isEqual = [&](const std::optional<double>& value) {
        return value && *value >= leading - (tolerance * std::max(-leading, slightRisk));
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
    // A smaller gain may be only the model's noise.
    constexpr double clearGain = 0.02;
    const Direction liked = *bestOf(chances);
    return *chances[indexOf(liked)] > *chances[indexOf(*searched.best)] + clearGain ? liked : *searched.best;
}

} // namespace twenty48::engine
