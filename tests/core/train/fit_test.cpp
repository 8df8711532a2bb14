#include "engine/logistic.hpp"
#include "engine/shipped/weights.hpp"
#include "support.hpp"
#include "train/calibration.hpp"
#include "train/chance_fit.hpp"
#include "train/network_fit.hpp"
#include "train/position_source.hpp"

#include <cmath>

using namespace twenty48;
using doctest::Approx;

namespace {

double meanMoves(const engine::coach::Network& network) {
    constexpr int games = 10;
    Rng rng(7);
    int moves = 0;
    for (int game = 0; game < games; ++game) {
        for (auto next = engine::legalMoves(withSpawn(0, rng)); next.count > 0; ++moves) {
            const auto best = std::ranges::max(std::span(next.boards).first(next.count), {},
                                               [&](Bitboard slid) { return network.outlook(slid); });
            next = engine::legalMoves(withSpawn(best, rng));
        }
    }
    return static_cast<double>(moves) / games;
}

} // namespace

TEST_CASE("the fitter learns, and its file gives the network that it learned") {
    train::NetworkFit fit(3);
    const double before = meanMoves(engine::coach::Network::decode(fit.encodedWeights()).value());
    fit.train(100'000, 1);
    CHECK(meanMoves(engine::coach::Network::decode(fit.encodedWeights()).value()) > 1.5 * before);
}

TEST_CASE("the baseline is the product of the steps' survivals, up to the next goal") {
    // One game in four ends in the step from 4224, and no other does.
    int crossings = 0;
    const train::Play play = [&](const train::Playout& playout) {
        const bool isLost = playout.lastSum == 4352 && ++crossings % 4 == 0;
        return test::boardOf(isLost ? "1212212112122121" : "1100000000000000");
    };
    Rng rng(1);
    const auto baseline = train::measureBaseline(play, 400, rng, [](double) {});
    const auto chanceFrom = [&](int sum) { return engine::logistic(baseline.logits[sum / 128]); };
    CHECK(chanceFrom(0) == Approx(1).epsilon(0.002));
    CHECK(chanceFrom(4096) == Approx(0.75).epsilon(0.002));
    CHECK(chanceFrom(4224) == Approx(0.75).epsilon(0.002));
    CHECK(chanceFrom(4352) == Approx(1).epsilon(0.002));
}

TEST_CASE("a slip on the calmest early board has only the least price, when it costs nothing in playouts" *
          doctest::test_suite("heavy")) {
    train::Trial trial{.start = {}, .move = Direction::Down, .madeGoal = true, .end = {}};
    trial.start.network = static_cast<std::size_t>(engine::Ground::Early);
    trial.start.best = Direction::Up;
    trial.start.moves[indexOf(Direction::Up)].emplace();
    trial.start.moves[indexOf(Direction::Down)].emplace().shortfalls.back() = 1;
    engine::ChanceModel model;
    train::fitChances(model, {trial}, 1);
    const Rating rating = ratingOf(trial.start, model);
    const auto logitOf = [&](Direction move) { return engine::logit(rating.of(move).value().chance); };
    CHECK(logitOf(Direction::Up) - logitOf(Direction::Down) == Approx(0.5).epsilon(0.01));
}

TEST_CASE("ratings of a weak player's positions match what happens") {
    const engine::Weights& weights = engine::shippedWeights();
    train::PositionSource source(weights, std::move(*train::Mover::make(weights, "random", 0)), false, 9000);
    train::Calibration calibration(weights, {.effort = engine::Effort::Fast, .games = 2, .quota = 8, .horizon = 15},
                                   9001);
    for (int position = 0; position < 300; ++position) {
        calibration.checkTenths(source.next());
    }
    // So few games show only a gross error. tests/bench/coach.ts has the figures.
    for (const std::size_t half : {0, 5}) {
        double excess = 0;
        double games = 0;
        for (const auto& tenth : std::span(calibration.findings().tenths).subspan(half, 5)) {
            excess += tenth.successes - (2 * tenth.chanceSum);
            games += tenth.games;
        }
        REQUIRE(games >= 10);
        CHECK(std::abs(excess) < 1.25 * std::sqrt(games));
    }
}
