#include "train/network/trainer.hpp"

#include "train/beside.hpp"
#include "train/network/learner.hpp"

#include <deque>
#include <memory>

namespace twenty48::train {
namespace {

constexpr std::size_t lessonsInRound = 32768;
// Learning is quicker than playing, so each round's lessons are repeated this many rounds later.
constexpr std::size_t roundsToRepeat = 6;

// A study believes the network at its edges, so it waits until that has learned the puzzles' whole risks.
constexpr std::uint64_t roundsBeforeStudies = 1200;
constexpr std::uint64_t roundsBetweenStudies = 600;

// It rises over the first rounds, which could otherwise silence every unit, and then falls to nothing.
float rateAt(std::uint64_t round, const NetworkRegimen& regimen) {
    const std::uint64_t rounds = regimen.rounds;
    return regimen.rate *
           std::min(static_cast<float>(round) / 20, static_cast<float>(rounds - round) / static_cast<float>(rounds));
}

template <std::size_t width>
engine::Network train(const NetworkRegimen& regimen, Seed seed, const std::function<void()>& afterRound,
                      const engine::Network* earlier) {
    Rng rng(seed);
    const auto learner =
        earlier != nullptr ? std::make_unique<Learner<width>>(*earlier) : std::make_unique<Learner<width>>(rng);
    // Searching is slow, so two play at once.
    std::deque<SelfPlay> players;
    while (players.size() < (regimen.searchingRounds > 0 ? 2 : 1)) {
        players.emplace_back(regimen, rng.next());
    }
    engine::Network network(width);
    learner->roundInto(network);
    std::deque<std::vector<Lesson>> recent(roundsToRepeat);
    const auto settlingRounds = static_cast<std::uint64_t>(regimen.settling * static_cast<float>(regimen.rounds));
    std::vector<float> steps(engine::featureCount, 1);
    Teacher teacher;
    if (regimen.drillsFormations) {
        teacher.begin(network, rng);
    }
    for (std::uint64_t round = 0; round < regimen.rounds; ++round) {
        if (regimen.drillsFormations && round >= roundsBeforeStudies && round % roundsBetweenStudies == 0) {
            teacher.refine(network, rng);
        }
        const std::uint64_t left = regimen.rounds - round;
        std::vector<std::future<std::vector<Lesson>>> played;
        played.reserve(players.size());
        for (SelfPlay& player : players) {
            played.push_back(std::async(beside, &SelfPlay::lessons, &player, std::cref(network), std::cref(teacher),
                                        lessonsInRound / players.size(), left <= regimen.searchingRounds));
        }
        learner->learn(recent.back(), rateAt(round, regimen));
        learner->learn(recent.front(), rateAt(round, regimen));
        recent.pop_front();
        recent.emplace_back();
        for (auto& lessons : played) {
            std::ranges::copy(lessons.get(), std::back_inserter(recent.back()));
        }
        if (left > settlingRounds) {
            steps = roundingSteps(learner->shares(), regimen.coarseness);
        } else {
            learner->settle(width - (width * (left - 1) / settlingRounds), steps);
        }
        learner->roundInto(network);
        afterRound();
    }
    coarsen(network, steps);
    return network;
}

} // namespace

engine::Network trainNetwork(const NetworkRegimen& regimen, Seed seed, const std::function<void()>& afterRound,
                             const engine::Network* earlier) {
    const auto trainAtWidth =
        regimen.width == earlyRegimen.width ? train<earlyRegimen.width> : train<laterRegimen.width>;
    return trainAtWidth(regimen, seed, afterRound, earlier);
}

std::vector<float> roundingSteps(const std::vector<float>& shares, float coarseness) {
    static constexpr float longestStep = 1000;
    std::vector<float> steps(shares.size());
    // Not the square root, which would be best for boards as training meets them: people's boards are odder.
    std::ranges::transform(shares, steps.begin(), [coarseness](float share) {
        return std::round(std::clamp(coarseness * inverseCubeRoot(share), 1.0F, longestStep));
    });
    return steps;
}

void coarsen(engine::Network& network, const std::vector<float>& steps) {
    for (std::size_t row = 0; row < network.ofFeature.size(); ++row) {
        const float step = steps[row / network.blocks];
        for (std::int16_t& weight : network.ofFeature[row]) {
            weight = static_cast<std::int16_t>(step * std::round(static_cast<float>(weight) / step));
        }
    }
}

} // namespace twenty48::train
