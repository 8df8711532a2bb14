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
    const auto slidBy = [&](Direction direction) { return slide(search.board(), direction).board; };
    const levels::Model& casual = search.weights().level(Level::Casual);
    const Exponent goal = goalOf(Level::Casual, search.board());
    const double leading = *advice.values[indexOf(*advice.best)];
    const Board leader = slidBy(*advice.best);

    Direction choice = *advice.best;
    std::optional<double> bestChance;
    for (const Direction direction : allDirections) {
        const auto& value = advice.values[indexOf(direction)];
        if (direction == advice.best || !value || *value < leading - toleranceAt(leading)) {
            continue;
        }
        const Board rival = slidBy(direction);
        if (rival.emptyCount() < leastRoom) {
            continue;
        }
        bestChance = bestChance ? *bestChance : casual.chanceAfter(leader, goal);
        if (const double chance = casual.chanceAfter(rival, goal); chance > *bestChance) {
            choice = direction;
            bestChance = chance;
        }
    }
    return choice;
}

} // namespace twenty48::engine
