#include "train/baseline.hpp"

#include "rules/spawn.hpp"
#include "train/luck.hpp"

#include <cmath>

namespace twenty48::train {
namespace {

using engine::Baseline;

Exponent goalOfStep(std::size_t step) {
    return std::max(firstGoal, static_cast<Exponent>(std::bit_width(step * Baseline::sumStep)));
}

} // namespace

void BaselineMeter::add(Exponent goal, std::uint32_t tileSum, double gain) {
    stepOf(goal, tileSum).gain += gain;
}

void BaselineMeter::enter(Exponent goal, std::uint32_t tileSum, double worth) {
    stepOf(goal, tileSum).worth += worth;
}

// The last step goes on until the tiles have merged.
BaselineMeter::Step& BaselineMeter::stepOf(Exponent goal, std::uint32_t tileSum) {
    return steps_[std::min({tileSum, tileValue(goal) - 1, Baseline::lastSum}) / Baseline::sumStep];
}

Baseline BaselineMeter::baseline() const {
    // For a step past all that games reached. One that they passed over lost nothing.
    constexpr double assumedSurvival = 0.9;
    Baseline baseline;
    double chance = 1;
    bool isPassed = false;
    for (std::size_t step = steps_.size(); step-- > 0;) {
        const auto [worth, gain] = steps_[step];
        chance = goalOfStep(step + 1) == goalOfStep(step) ? chance : 1;
        isPassed = isPassed || worth > 0;
        chance *= worth > 0 ? 1 + (gain / worth) : isPassed ? 1 : assumedSurvival;
        baseline.chances[step] =
            static_cast<std::uint16_t>(std::lround(std::clamp(chance, 1e-3, 1.0) * Baseline::certain));
    }
    return baseline;
}

void measureGame(const engine::Weights& weights, engine::Adviser& adviser, Rng& rng, BaselineMeter& meter) {
    Board board = startingBoard(rng);
    std::optional<Direction> hint = adviser.advise(board).best;
    meter.enter(firstGoal, board.tileSum(), 1 - adviser.risk());
    while (hint && !Baseline::isPast(board)) {
        const Exponent goal = std::max(firstGoal, static_cast<Exponent>(board.largest() + 1));
        const std::uint32_t sum = board.tileSum();
        const double worth = 1 - adviser.risk();
        const engine::Network& network = weights.network(engine::stageOf(board));
        const Board slid = slide(board, *hint).board;
        board = slid;
        spawnTile(board, rng);
        hint = adviser.advise(board).best;
        const bool isMade = slid.largest() >= goal;
        // The last step ends in a small chance, which the network's idea of luck would drown.
        const double luck = isMade || sum >= Baseline::lastSum ? 0 : luckOf(network, slid, board);
        const double next = isMade ? 1 : 1 - adviser.risk() - luck;
        meter.add(goal, sum, next - worth);
        const bool isNewStep = board.tileSum() / Baseline::sumStep > sum / Baseline::sumStep &&
                               board.tileSum() < std::min(tileValue(goal), Baseline::lastSum + Baseline::sumStep);
        if (isMade || isNewStep) {
            meter.enter(isMade ? goal + 1 : goal, board.tileSum(), 1 - adviser.risk());
        }
    }
}

} // namespace twenty48::train
