#include "engine/expert/book.hpp"

#include "coach/practice/shapes.hpp"
#include "engine/adviser.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/slide.hpp"
#include "rules/spawn.hpp"
#include "support.hpp"

#include <cmath>

using namespace twenty48;
using namespace twenty48::engine;
using namespace twenty48::test;

namespace {

Bitboard packed(std::string_view code) {
    return pack(boardOf(code));
}

} // namespace

TEST_CASE("a book's file gives each risk back, in any corner, and other bytes are refused") {
    const std::string bytes = Book::encode(
        {{packed("edc8ba9300220002"), 0.125F}, {packed("edc7ba9311220000"), 1}, {packed("edc7ba9311220001"), 0.0003F}});
    const Book book = Book::decode(bytes).value();
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        CHECK(book.riskOf(pack(practice::turned(boardOf("edc8ba9300220002"), symmetry))) == 0.125F);
    }
    CHECK(book.riskOf(packed("edc7ba9311220000")) == 1.0F);
    CHECK(book.riskOf(packed("edc7ba9311220001")) == 1.0F / 2048);
    CHECK_FALSE(book.riskOf(packed("edc7ba9311220002")).has_value());
    for (const std::string& other : {std::string(), bytes + "x", std::string(30, 0), std::string(30, 'x')}) {
        CHECK_FALSE(Book::decode(other).has_value());
    }
}

TEST_CASE("a move to a board of the book has the book's risk, however deep the search") {
    // Left leads to the board.
    const std::optional<float> risk = shippedWeights().book().riskOf(packed("edc8ba9743211200"));
    REQUIRE(risk.has_value());
    const auto riskAt = [](int depth, double book) {
        Adviser adviser(shippedWeights(), {.book = book}, depth);
        CHECK(adviser.advise(boardOf("edc8ba9743211002")).best == Direction::Left);
        return adviser.risk();
    };
    CHECK(riskAt(1, 1) == *risk);
    CHECK(riskAt(4, 1) == *risk);
    CHECK(riskAt(4, 0) != *risk);
}

TEST_CASE("a puzzle on the way to 65536 is played as the same one before 32768, but for its end") {
    Adviser adviser(shippedWeights(), Effort::Fast);
    const auto riskOf = [&](std::string_view code) {
        adviser.advise(boardOf(code));
        return adviser.risk();
    };
    const double before32768 = riskOf("edc8ba9543211002");
    CHECK(before32768 > 0.02);
    CHECK(riskOf("fdc8ba9543211002") == before32768);
    CHECK(riskOf("fed8cb9543211002") == before32768);
}

TEST_CASE("the chance of 65536 is that of exact play once the walls stand, and near that just before") {
    // Exact play makes it in about 11% from six fixed walls.
    Adviser adviser(shippedWeights(), Effort::Normal);
    CHECK(adviser.rate(boardOf("fed2cba021100000")).chance() == doctest::Approx(0.11).epsilon(0.02));
    const double justBefore = adviser.rate(boardOf("fed2cb9921000000")).chance();
    CHECK(justBefore > 0.04);
    CHECK(justBefore < 0.12);
}

TEST_CASE("the book serves walls in any order and corner, until their order matters") {
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        const auto turned = [&](std::string_view code) { return practice::turned(boardOf(code), symmetry); };
        CHECK(Book::inItsOrder(turned("dea8bc9743211002")) == turned("edc8ba9743211002"));
        CHECK(Book::inItsOrder(turned("efa8db9543211002")) == turned("fed8ba9543211002"));
        CHECK(Book::inItsOrder(turned("efb9dca743211002")) == turned("fed9cba743211002"));
    }
    // About to merge; in another shape; with twins among them; and before the puzzle.
    for (const char* code : {"dea8bc9765420000", "deab8c9743211002", "dea8bb9743211002", "dea7bc8543211002"}) {
        CHECK(Book::inItsOrder(boardOf(code)) == boardOf(code));
    }
    Adviser adviser(shippedWeights(), Effort::Fast);
    CHECK(adviser.rate(boardOf("dea8bc9743211002")) == adviser.rate(boardOf("edc8ba9743211002")));
}

TEST_CASE("a late board's chance is that of play with the search, not of the network alone") {
    // Another engine's search made the goal from these in 200 playouts: 98.5%, 97.5%, 86.5% and 83.5%.
    Adviser adviser(shippedWeights(), Effort::Normal);
    for (const auto& [code, made] : {std::pair{"dcba257910330001", 0.985},
                                     {"a922b632c500d210", 0.975},
                                     {"0346019a12bc11ed", 0.865},
                                     {"22013122ba92ecd5", 0.835}}) {
        // Three standard errors, and two points for the engines.
        CHECK(std::abs(adviser.rate(boardOf(code)).chance() - made) < 0.02 + (3 * std::sqrt(made * (1 - made) / 200)));
    }
}

TEST_CASE("a recovery near 16384 is not rated below what a weaker engine made of it") {
    // Another engine's share of 200 playouts after Up.
    Adviser adviser(shippedWeights(), Effort::Normal);
    for (const auto& [code, made] : {std::pair{"cba2d98212302121", 0.985}, {"121033219864abcd", 0.865}}) {
        CAPTURE(code);
        const double chance = adviser.rate(boardOf(code)).of(Direction::Up)->chance;
        CHECK(chance > made - (3 * std::sqrt(made * (1 - made) / 200)));
    }
}

TEST_CASE("a search that the book and the goal keep short for many moves still ends within its nodes" *
          doctest::test_suite("heavy")) {
    Adviser adviser(shippedWeights(), {.stake = 0, .boards = 2000});
    int deep = 0;
    for (Seed seed = 1; seed <= 40; ++seed) {
        Rng rng(seed);
        Board board = boardOf("edc8ba9776321100");
        while (canMove(board) && board.largest() < 15) {
            const Advice advice = adviser.advise(board);
            // With no stake asked for, only the limit of boards ends it. Each is met a few times.
            REQUIRE(advice.nodes < 25'000);
            deep += advice.depth > 6 ? 1 : 0;
            board = slide(board, advice.best.value()).board;
            spawnTile(board, rng);
        }
    }
    CHECK(deep > 0);
}
