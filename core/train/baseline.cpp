#include "train/baseline.hpp"

#include "engine/logistic.hpp"
#include "engine/rating.hpp"
#include "engine/weights/stage.hpp"

#include <utility>

namespace twenty48::train {
namespace {

constexpr std::uint32_t sumStep = engine::ChanceModel::sumStep;
// For a step that no game reached.
constexpr double assumedSurvival = 0.7;

Exponent goalOfStep(std::size_t step) {
    return std::max(firstGoal, static_cast<Exponent>(std::bit_width(step * sumStep)));
}

int gamesIn(std::size_t step, int calmGames) {
    const Exponent goal = goalOfStep(step);
    const int games = calmGames << std::clamp(std::popcount(step) - 4, 0, 2);
    // Early moves are cheap and their losses rare. Few people will ever ask about the last goal.
    return goal == firstGoal ? 20 * calmGames : goal == engine::ChanceModel::highestGoal ? (games + 7) / 8 : games;
}

// No step is certain, whatever a sample says. The early stage shares one imagined loss, since a sample often has none
// there, and the figures that grade a beginner's slips would all round to nearly 100%.
double imaginedLosses(std::size_t step) {
    constexpr std::size_t earlySteps = engine::middleStageSum / sumStep;
    return step < earlySteps ? 1.0 / earlySteps : 0.01;
}

} // namespace

Baseline measureBaseline(const Play& play, int games, Rng& rng, const OnProgress& onProgress) {
    Baseline baseline;
    const std::size_t steps = baseline.logits.size();
    std::vector<double> survivals(steps, assumedSurvival);
    std::vector<Board> living(gamesIn(0, games));
    std::ranges::generate(living, [&] { return startingBoard(rng); });
    for (std::size_t step = 0; step < steps && !living.empty(); ++step) {
        const std::vector<Board>& starts = baseline.boards.emplace_back(std::exchange(living, {}));
        Playout playout{.start = {}, .goal = goalOfStep(step)};
        // A climb's last step goes on until the tiles have merged.
        if (goalOfStep(step + 1) == playout.goal) {
            playout.lastSum = static_cast<std::uint32_t>(step + 1) * sumStep;
        }
        const int count = gamesIn(step, games);
        const std::size_t first = rng.below(static_cast<int>(starts.size()));
        for (int game = 0; game < count; ++game) {
            playout.start = starts[(first + game) % starts.size()];
            playout.seed = static_cast<Seed>(rng.next());
            if (const Board end = play(playout); canMove(end)) {
                living.push_back(end);
            }
        }
        survivals[step] = (static_cast<double>(living.size()) + 0.5) / (count + 0.5 + imaginedLosses(step));
        onProgress(static_cast<double>(step + 1) / static_cast<double>(steps));
    }
    double chance = 1;
    for (std::size_t step = steps; step-- > 0;) {
        chance = survivals[step] * (goalOfStep(step + 1) == goalOfStep(step) ? chance : 1);
        baseline.logits[step] = static_cast<float>(engine::logit(std::max(chance, 1e-3)));
    }
    return baseline;
}

} // namespace twenty48::train
