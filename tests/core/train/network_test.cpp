#include "engine/shipped/weights.hpp"
#include "support.hpp"
#include "train/network/self_play.hpp"
#include "train/network/trainer.hpp"

#include <cmath>

using namespace twenty48;
using namespace twenty48::train;
using engine::Network;

namespace {

// One move ahead.
double meanMoves(const Network& network) {
    constexpr int games = 10;
    Rng rng(7);
    int moves = 0;
    for (int game = 0; game < games; ++game) {
        for (auto next = engine::legalMoves(withSpawn(0, rng)); next.count > 0; ++moves) {
            const auto best = std::ranges::min(std::span(next.boards).first(next.count), {},
                                               [&](Bitboard slid) { return network.riskOf(slid); });
            next = engine::legalMoves(withSpawn(best, rng));
        }
    }
    return static_cast<double>(moves) / games;
}

} // namespace

TEST_CASE("a little training makes a network outlast an untrained one" * doctest::test_suite("heavy")) {
    NetworkRegimen regimen = earlyRegimen;
    regimen.rounds = 0;
    const double untrained = meanMoves(trainNetwork(regimen, 1, [] {}));
    regimen.rounds = 10;
    CHECK(meanMoves(trainNetwork(regimen, 1, [] {})) > 1.5 * untrained);
}

TEST_CASE("self-play teaches that a board has no risk when any new tile lets the goal be made") {
    SelfPlay play({.firstSum = 4096 - 128, .lastSum = 4096}, 1);
    const Network& network = engine::shippedWeights().network(engine::Stage::Early);
    int sure = 0;
    for (const Lesson& lesson : play.lessons(network, Teacher(), 2000, false)) {
        CHECK((lesson.risk >= 0 && lesson.risk <= 1));
        const auto makesGoal = [](Bitboard slid) { return countOf(slid, 12) > 0 ? 1 : 0; };
        const auto canMakeGoal = [&](Bitboard spawned) { return engine::bestOverMoves(spawned, makesGoal); };
        if (sumOverSpawns(lesson.slid, spawnTenths, canMakeGoal) == 10 * emptyCount(lesson.slid)) {
            ++sure;
            CHECK(lesson.risk == 0);
        }
    }
    CHECK(sure > 0);
}

TEST_CASE("packing rounds a rare feature's weights more coarsely than a common one's") {
    Network trained(64);
    std::vector<float> shares(engine::featureCount, 1);
    shares[1] = 1.0F / 4096;
    Rng rng(33);
    for (const std::size_t feature : {0, 1}) {
        std::ranges::generate(trained.ofFeature[feature], [&] { return rng.below(2001) - 1000; });
    }
    Network packed = trained;
    coarsen(packed, roundingSteps(shares, 2));
    const auto worstError = [&](std::size_t feature) {
        int worst = 0;
        for (std::size_t unit = 0; unit < Network::blockWidth; ++unit) {
            worst = std::max(worst, std::abs(packed.ofFeature[feature][unit] - trained.ofFeature[feature][unit]));
        }
        return worst;
    };
    // The steps are 2, and 2 times the cube root of 4096.
    CHECK(worstError(0) == 1);
    CHECK(std::abs(worstError(1) - 16) <= 1);
}
