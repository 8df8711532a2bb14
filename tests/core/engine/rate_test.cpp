#include "coach/grade.hpp"
#include "engine/coach/logistic.hpp"
#include "engine/coach/network.hpp"
#include "engine/rate.hpp"
#include "rules/slide.hpp"
#include "support.hpp"
#include "train/calibration.hpp"
#include "train/network_fit.hpp"
#include "train/trials.hpp"

#include <cmath>

using namespace twenty48;
using doctest::Approx;
using engine::rate;
using enum Direction;

namespace {

Board turnedClockwise(const Board& board) {
    Board turned;
    for (int cell = 0; cell < cellCount; ++cell) {
        turned.cells[cell] = board.at(cell / boardSide, boardSide - 1 - (cell % boardSide));
    }
    return turned;
}

double meanMoves(const engine::coach::Network& network) {
    constexpr int games = 10;
    Rng rng(7);
    int moves = 0;
    for (int game = 0; game < games; ++game) {
        for (auto next = engine::legalMoves(engine::withSpawn(0, rng)); next.count > 0; ++moves) {
            const auto best = std::ranges::max(std::span(next.boards).first(next.count), {},
                                               [&](engine::Bitboard slid) { return network.outlook(slid); });
            next = engine::legalMoves(engine::withSpawn(best, rng));
        }
    }
    return static_cast<double>(moves) / games;
}

} // namespace

TEST_CASE("the portable logistic agrees with the C library's") {
    for (const double x : {-12.0, -3.0, 0.0, 0.4, 7.0}) {
        CHECK(engine::coach::logistic(x) == Approx(1 / (1 + std::exp(-x))).epsilon(1e-4));
        CHECK(engine::coach::logit(1 / (1 + std::exp(-x))) == Approx(x));
    }
}

TEST_CASE("the eight images of a board have one outlook") {
    const auto& network = engine::coach::Network::builtIn();
    Rng rng(1);
    for (int round = 0; round < 100; ++round) {
        Board board = test::randomBoard(rng);
        const float outlook = network.outlook(engine::pack(board));
        for (int turn = 0; turn < 4; ++turn, board = turnedClockwise(board)) {
            CHECK(network.outlook(engine::pack(board)) == outlook);
            CHECK(network.outlook(engine::transpose(engine::pack(board))) == outlook);
        }
    }
}

TEST_CASE("a rating covers the legal moves, and does not depend on earlier ones") {
    Rng rng(2);
    const Board first = test::boardOf("9765432110001000");
    const Rating firstRating = rate(first);
    for (int round = 0; round < 30; ++round) {
        const Board board = test::randomBoard(rng, round % 3 == 0 ? 16 : 11);
        CAPTURE(board);
        const Rating rating = rate(board);
        CHECK(*decodeRating(encodeRating(rating)) == rating);
        for (const Direction direction : allDirections) {
            const auto& move = rating.of(direction);
            REQUIRE(move.has_value() == slide(board, direction).moved);
        }
    }
    CHECK(rate(first) == firstRating);
}

TEST_CASE("what the rules make certain is rated so") {
    const Rating win = rate(test::boardOf("aa21000000000000"));
    CHECK(win.milestone == 11);
    CHECK(win.of(Left)->chance == 1);
    CHECK(win.of(Down)->chance < 1);

    const Rating doomed = rate(test::boardOf("9876456776540398"));
    CHECK(doomed.of(Left)->chance == 0);
    CHECK(gradeOf(doomed, Down) == Grade::Best);

    CHECK(rate(test::boardOf("gg00000000000001")).of(Left)->chance == 1);
    CHECK(rate(test::boardOf("h000000000000001")).milestone == 18);
    CHECK_FALSE(rate(test::boardOf("1212212112122121")).best().has_value());
}

TEST_CASE("a risk of losing at once scales the chance") {
    // After up, a 2 ends the game and a 4 does not.
    const Board board = test::boardOf("2301125247311462");
    Board survived = slide(board, Up).board;
    *std::ranges::find(survived.cells, 0) = 2;
    CHECK(rate(board).of(Up)->chance == Approx(0.1 * rate(survived).chance()).epsilon(0.02));
}

TEST_CASE("ratings of a weak player's positions match what happens") {
    auto source = train::PositionSource::make("greedy", 2, false, 9000);
    train::Calibration calibration(10, 1, 9001);
    for (int position = 0; position < 600; ++position) {
        calibration.add(source->next(), false);
    }
    // So few games show only a gross error. tests/bench/coach.ts has the figures.
    for (const std::size_t half : {0, 5}) {
        double excess = 0;
        double games = 0;
        for (const auto& tenth : std::span(calibration.tenths()).subspan(half, 5)) {
            excess += tenth.successes - tenth.chanceSum;
            games += tenth.games;
        }
        REQUIRE(games >= 10);
        CHECK(std::abs(excess) < 1.25 * std::sqrt(games));
    }
}

TEST_CASE("the fitter learns, and its file gives the network that it learned") {
    train::NetworkFit fit(3);
    const double before = meanMoves(engine::coach::Network(fit.encodedWeights()));
    fit.train(100'000, 1);
    CHECK(meanMoves(engine::coach::Network(fit.encodedWeights())) > 1.5 * before);
}
