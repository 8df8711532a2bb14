#include "engine/expert/choice.hpp"

namespace twenty48::engine {
namespace {

// With less, a slightly lower value is a small risk of a jam, and a game has hundreds of such moves.
constexpr int leastRoom = 4;

// How far below the leader's value a move still counts as equal.
double toleranceAt(double value) {
    constexpr double inLogits = 0.12;
    // Off calm boards the expert needs all that it has.
    constexpr double calmFrom = 0.95;
    return value >= calmFrom ? inLogits * value * (1 - value) : 0;
}

} // namespace

std::optional<Direction> choiceOf(const ExpertSearch& search) {
    const Advice& advice = search.advice();
    if (!advice.best || search.judge().ground() != Ground::Early) {
        return advice.best;
    }
    const levels::Model& casual = search.weights().level(Level::Casual);
    const Exponent goal = goalOf(Level::Casual, search.board());
    const double leading = *advice.values[indexOf(*advice.best)];
    const auto worthOf = [&](Direction direction) {
        // Early on, a casual player's chances hardly differ. There the search decides, and not the model's noise.
        constexpr double sayOfSearch = 0.2;
        const double chance = casual.chanceAfter(slide(search.board(), direction).board, goal);
        return levels::logitOf(chance) + (sayOfSearch * levels::logitOf(*advice.values[indexOf(direction)]));
    };

    Direction choice = *advice.best;
    std::optional<double> bestWorth;
    for (const Direction direction : allDirections) {
        const auto& value = advice.values[indexOf(direction)];
        if (direction == advice.best || !value || *value < leading - toleranceAt(leading)) {
            continue;
        }
        if (slide(search.board(), direction).board.emptyCount() < leastRoom) {
            continue;
        }
        bestWorth = bestWorth ? *bestWorth : worthOf(choice);
        if (const double worth = worthOf(direction); worth > *bestWorth) {
            choice = direction;
            bestWorth = worth;
        }
    }
    return choice;
}

} // namespace twenty48::engine
