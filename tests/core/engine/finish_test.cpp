#include "coach/grade.hpp"
#include "engine/adviser.hpp"
#include "engine/playing_out.hpp"
#include "engine/shipped/weights.hpp"
#include "support.hpp"

#include <cmath>

using namespace twenty48;
using enum Direction;
using engine::Effort;

namespace {

Rating rate(std::string_view code, Effort effort = Effort::Normal) {
    return engine::Adviser(engine::shippedWeights(), effort).rate(test::boardOf(code));
}

} // namespace

TEST_CASE("the finish runs from 128 short of 32768 until a move can make that tile") {
    CHECK(engine::finish::covers(test::boardOf("edcba98700000000")));
    CHECK_FALSE(engine::finish::covers(test::boardOf("edcba98654321000")));
    CHECK(engine::finish::covers(test::boardOf("e1e0000000000000")));
    CHECK_FALSE(engine::finish::covers(test::boardOf("e0e0000000000000")));
    CHECK_FALSE(engine::finish::covers(test::boardOf("fdcba98700000000")));
}

TEST_CASE("any board of the finish has its features within the network, and its images have one chance") {
    const auto& network = engine::shippedWeights().finish();
    Rng rng(60);
    for (int round = 0; round < 2000; ++round) {
        Board board = test::randomBoard(rng, 13);
        // A largest tile off every axis of symmetry, and heavier than the rest, leaves one way to turn the board.
        std::ranges::transform(board.cells, board.cells.begin(),
                               [&](Exponent tile) { return tile % (round % 2 == 0 ? 9 : 14); });
        board.cells[1] = 14;
        board.cells[15] = 0;
        const Bitboard packed = engine::pack(board);
        CHECK(std::ranges::max(engine::finish::featuresOf(packed)) < engine::finish::featureCount);
        for (int symmetry = 1; round % 2 == 0 && symmetry < symmetryCount; ++symmetry) {
            Board image;
            for (int cell = 0; cell < cellCount; ++cell) {
                image.cells[turnCell(cell, symmetry)] = board.cells[cell];
            }
            CHECK(network.chanceAfter(engine::pack(image)) == network.chanceAfter(packed));
        }
    }
}

TEST_CASE("the last merges are rated as playouts found them") {
    // Down made 32768 in each of 800 playouts, and left in 409.
    for (const Effort effort : {Effort::Fast, Effort::Normal}) {
        const Rating rating = rate("367e258d049c01ab", effort);
        CHECK(rating.best() == Down);
        CHECK(rating.chance() > 0.95);
    }
    // Up made it in 55%.
    CHECK(std::abs(rate("bcdea98724562301").of(Up)->chance - 0.55) < 0.12);
    // Left is the textbook's move, and did as well as any.
    CHECK_FALSE(isFault(gradeOf(rate("21108653ba93edc4"), Left)));
}

// A known fault, which docs/coach-method.md states. This fails the suite once it is mended, so that the mark goes.
TEST_CASE("a recovery from a broken formation is rated as playouts found it" * doctest::should_fail()) {
    CHECK(std::abs(rate("bcdea98724562301").of(Down)->chance - 0.78) < 0.12);
}

TEST_CASE("the chance of a finish comes true when it is played out" * doctest::test_suite("heavy")) {
    constexpr int games = 100;
    engine::Adviser adviser(engine::shippedWeights(), Effort::Fast);
    for (const char* code : {"2231238719ab1cde", "21108653ba93edc4"}) {
        CAPTURE(code);
        int made = 0;
        for (Seed seed = 1; seed <= games; ++seed) {
            engine::PlayingOut game(adviser, test::boardOf(code), seed);
            while (!game.think()) {
            }
            made += game.madeGoal() ? 1 : 0;
        }
        // Three standard errors.
        CHECK(std::abs(rate(code).chance() - (1.0 * made / games)) < 0.15);
    }
}
