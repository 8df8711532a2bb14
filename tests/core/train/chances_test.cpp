#include "engine/shipped/weights.hpp"
#include "support.hpp"
#include "train/baseline.hpp"
#include "train/calibration.hpp"
#include "train/position_source.hpp"

#include <cmath>

using namespace twenty48;
using doctest::Approx;

TEST_CASE("the baseline is the product of the steps' survivals, up to the next goal") {
    // Four games come to each step with a worth of a half. One is lost in the step from 4224, and one with 8192 owed.
    train::BaselineMeter meter;
    for (std::uint32_t sum = 0; sum < 16384; sum += engine::Baseline::sumStep) {
        meter.enter(sum < 4096 ? 12 : sum < 8192 ? 13 : 14, sum, 4 * 0.5);
    }
    meter.add(13, 4230, -0.5);
    meter.add(13, 8300, -0.5);
    const auto baseline = engine::Baseline::decode(meter.baseline().encode()).value();
    CHECK(baseline.at(12, 0) == 1);
    CHECK(baseline.at(13, 4096) == Approx(0.75 * 0.75).epsilon(1e-4));
    CHECK(baseline.at(13, 4224) == Approx(0.75 * 0.75).epsilon(1e-4));
    CHECK(baseline.at(13, 4240) == Approx(0.75 * 0.875).epsilon(1e-4));
    CHECK(baseline.at(13, 4256) == Approx(0.75).epsilon(1e-4));
    CHECK(baseline.at(13, 8176) == Approx(0.875).epsilon(1e-4));
    CHECK(baseline.at(13, 8300) == 1);
    CHECK(baseline.at(14, 8300) == 1);
}

TEST_CASE("a step that every game passed over loses nothing, and one that none came to is not taken for safe") {
    train::BaselineMeter meter;
    // As when 4096 is always made with small tiles to spare.
    for (std::uint32_t sum = 4096 + engine::Baseline::sumStep; sum < 8192; sum += engine::Baseline::sumStep) {
        meter.enter(13, sum, 1);
    }
    CHECK(meter.baseline().at(13, 4096) == 1);
    CHECK(meter.baseline().at(14, 8192) < 0.5);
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
