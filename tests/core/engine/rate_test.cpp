#include "coach/grade.hpp"
#include "engine/adviser.hpp"
#include "engine/logistic.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/slide.hpp"
#include "support.hpp"

#include <cmath>
#include <numeric>

using namespace twenty48;
using doctest::Approx;
using enum Direction;

namespace {

Board turnedClockwise(const Board& board) {
    Board turned;
    for (int cell = 0; cell < cellCount; ++cell) {
        turned.cells[cell] = board.at(cell / boardSide, boardSide - 1 - (cell % boardSide));
    }
    return turned;
}

Rating rate(const Board& board, engine::Effort effort = engine::Effort::Fast) {
    return engine::Adviser(engine::shippedWeights(), effort).rate(board);
}

// By the rules alone: in tenths, the odds that the next tile ends the game.
int riskOf(const Board& board, Direction direction) {
    const Board slid = slide(board, direction).board;
    const auto endsWith = [&](Exponent tile) {
        Board spawned = slid;
        *std::ranges::find(spawned.cells, 0) = tile;
        return !canMove(spawned);
    };
    return (endsWith(1) ? 9 : 0) + (endsWith(2) ? 1 : 0);
}

// Tiles up to `largest` in no order, with one cell empty at most.
Board crowdedBoard(Rng& rng, int largest) {
    Board board;
    do {
        std::ranges::generate(board.cells, [&] { return static_cast<Exponent>(1 + rng.below(largest)); });
        board.cells[rng.below(cellCount)] *= rng.below(2);
    } while (!canMove(board));
    return board;
}

} // namespace

TEST_CASE("the portable logistic agrees with the C library's") {
    for (const double x : {-12.0, -3.0, 0.0, 0.4, 7.0}) {
        CHECK(engine::logistic(x) == Approx(1 / (1 + std::exp(-x))).epsilon(1e-4));
        CHECK(engine::logit(1 / (1 + std::exp(-x))) == Approx(x));
    }
}

TEST_CASE("a rating covers the legal moves, and its one best move is the hint") {
    Rng rng(2);
    engine::Adviser adviser(engine::shippedWeights(), engine::Effort::Fast);
    for (int round = 0; round < 60; ++round) {
        const Board board = test::randomBoard(rng, round % 3 == 0 ? 15 : 11);
        CAPTURE(board);
        const Rating rating = adviser.rate(board);
        CHECK(*decodeRating(encodeRating(rating)) == rating);
        CHECK(rating.best() == adviser.advise(board).best);
        for (const Direction direction : allDirections) {
            const auto& move = rating.of(direction);
            REQUIRE(move.has_value() == slide(board, direction).moved);
            CHECK((!move || direction == rating.best() || move->chance < rating.chance() || move->chance == 0));
        }
    }
}

TEST_CASE("the goal is 4096, and then twice the largest tile that is made or a move away") {
    CHECK(milestoneOf(test::boardOf("1100000000000000")) == 12);
    CHECK(milestoneOf(test::boardOf("aa21543213212132")) == 12);
    CHECK(milestoneOf(test::boardOf("b100b00000000000")) == 13);
    CHECK(milestoneOf(test::boardOf("b1b0000000000000")) == 12);
    CHECK(milestoneOf(test::boardOf("edb0ca9087121211")) == 15);
}

TEST_CASE("no goal is larger than 131072, the largest tile that can exist") {
    engine::Adviser adviser(engine::shippedWeights(), engine::Effort::Fast);
    for (const Level level : {Level::Beginner, Level::Strong, Level::Expert}) {
        for (const char* code : {"h000000000000000", "gg00000000000001"}) {
            const Rating rating = adviser.rate(test::boardOf(code), level);
            CHECK(rating.milestone == 17);
            CHECK(rating.chance() > 0.99);
        }
    }
}

TEST_CASE("a goal that no tile can prevent is exactly certain") {
    // Left or right makes two 32768s in a row, and down leaves the four tiles in line.
    const Rating rating = rate(test::boardOf("eeee000000000000"));
    CHECK(rating.milestone == 16);
    CHECK(rating.chance() == 1);
    for (const Direction direction : {Right, Down, Left}) {
        CHECK(rating.of(direction)->isExact);
        CHECK(describeChance(rating.of(direction)->chance) == "100%");
    }
    CHECK(*decodeRating(encodeRating(rating)) == rating);
    // The same tiles, but for one.
    CHECK_FALSE(rate(test::boardOf("eeed000000000000")).of(Left)->isExact);
}

TEST_CASE("the risk of the next tile is counted on the true board, whatever the size of its tiles") {
    // Every size from 4 to 65536 is there, so the search's board cannot tell the largest two apart.
    for (const auto effort : {engine::Effort::Fast, engine::Effort::Normal}) {
        const Board board = test::boardOf("874deaf93c0g562b");
        CHECK(riskOf(board, *rate(board, effort).best()) < 10);
    }
    Rng rng(5);
    for (int round = 0; round < 100; ++round) {
        Board board;
        std::iota(board.cells.begin(), board.cells.end(), 2);
        board.cells[rng.below(2) * 15] = 0;
        for (int cell = 1; cell < cellCount; ++cell) {
            std::swap(board.cells[cell], board.cells[rng.below(cell + 1)]);
        }
        CAPTURE(board);
        const Rating rating = rate(board);
        for (const Direction direction : allDirections) {
            if (const auto& move = rating.of(direction)) {
                CHECK((move->chance == 0) == (riskOf(board, direction) == 10));
            }
        }
    }
}

TEST_CASE("only a move that ends the game for certain has no chance, and no estimate is certain" *
          doctest::test_suite("heavy")) {
    Rng rng(3);
    for (int round = 0; round < 300; ++round) {
        const Board board = crowdedBoard(rng, 5 + (round % 10));
        CAPTURE(board);
        const Rating rating = rate(board);
        for (const Direction direction : allDirections) {
            if (const auto& move = rating.of(direction)) {
                CHECK((move->chance == 0) == (riskOf(board, direction) == 10));
                CHECK(move->chance <= 1 - (0.1 * riskOf(board, direction)) + 1e-9);
                CHECK((move->chance < 1 || move->isExact));
                CHECK((move->chance > 0 || move->isExact));
                CHECK((riskOf(board, *rating.best()) < 10 || move->chance == 0));
            }
        }
    }
    CHECK_FALSE(rate(test::boardOf("1212212112122121")).best().has_value());
}

TEST_CASE("the hint avoids a likely end on untidy boards of every stage") {
    // Each has a move that ends the game nine times in ten or more, and one that is safe.
    for (const char* code : {"1818057313463721", "2301125247311462", "75b21c2471406535", "07d33e3572123475"}) {
        const Board board = test::boardOf(code);
        CAPTURE(board);
        REQUIRE(std::ranges::any_of(allDirections,
                                    [&](auto each) { return slide(board, each).moved && riskOf(board, each) >= 9; }));
        for (const auto effort : {engine::Effort::Fast, engine::Effort::Normal}) {
            CHECK(riskOf(board, *rate(board, effort).best()) < 9);
        }
    }
}

TEST_CASE("the hint takes no gamble that looks good only from near by" * doctest::test_suite("heavy")) {
    // In 500 playouts of 40 moves, these safe moves lived 4 to 11 points more often than the one with a 10% risk.
    for (const auto& [code, safe] : {std::pair("1226456823471235", Left), std::pair("4579345221353201", Down),
                                     std::pair("12324243d79113b2", Up), std::pair("232135c4c2521340", Down)}) {
        CAPTURE(code);
        CHECK(rate(test::boardOf(code), engine::Effort::Normal).best() == safe);
    }
}

TEST_CASE("the hint breaks its formation rather than keep it at nine to one against") {
    // In 300 playouts of 90 moves, down lived in 55% and up in 10%.
    for (const auto effort : {engine::Effort::Fast, engine::Effort::Normal}) {
        CHECK(rate(test::boardOf("cba1986414211214"), effort).best() == Down);
    }
}

TEST_CASE("every board that may live is worth more to the expert than a lost one") {
    Rng rng(4);
    engine::ExpertJudge judge;
    for (const engine::Stage stage : {engine::Stage::Early, engine::Stage::Later}) {
        judge.prepare(engine::shippedWeights().network(stage), nullptr,
                      engine::pack(test::boardOf("e100000000000000")));
        const engine::Reply lost = judge.reply(engine::pack(test::boardOf("1212212112122121")), 1, false);
        REQUIRE(lost.moves.count == 0);
        for (int round = 0; round < 2000; ++round) {
            const engine::Moves moves = engine::legalMoves(engine::pack(crowdedBoard(rng, 14)));
            CHECK((judge.score(moves.boards[0]) > lost.floor) == (engine::riskOfEnding(moves.boards[0]) < 1));
        }
    }
}

TEST_CASE("where merging either way is as good, the early hint merges into the corner") {
    Board board = test::boardOf("9987123400000000");
    for (const Direction towardsCorner : {Left, Up, Right, Down}) {
        CHECK(rate(board, engine::Effort::Normal).best() == towardsCorner);
        board = turnedClockwise(board);
    }
}
