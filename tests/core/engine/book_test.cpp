#include "engine/expert/book.hpp"

#include "coach/practice/shapes.hpp"
#include "engine/adviser.hpp"
#include "engine/shipped/weights.hpp"
#include "rules/slide.hpp"
#include "rules/spawn.hpp"
#include "support.hpp"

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
        const float* const risk = book.riskOf(pack(practice::turned(boardOf("edc8ba9300220002"), symmetry)));
        CHECK((risk != nullptr && *risk == 0.125F));
    }
    CHECK(*book.riskOf(packed("edc7ba9311220000")) == 1);
    CHECK(*book.riskOf(packed("edc7ba9311220001")) == 1.0F / 2048);
    CHECK(book.riskOf(packed("edc7ba9311220002")) == nullptr);
    for (const std::string& other : {std::string(), bytes + "x", std::string(30, 0), std::string(30, 'x')}) {
        CHECK_FALSE(Book::decode(other).has_value());
    }
}

TEST_CASE("a move to a board of the book has the book's risk, however deep the search") {
    // Left leads to the board.
    const float* const risk = shippedWeights().book().riskOf(packed("edc8ba9743211200"));
    REQUIRE(risk != nullptr);
    const auto riskAt = [](int depth, double book) {
        Adviser adviser(shippedWeights(), {.book = book}, depth);
        CHECK(adviser.advise(boardOf("edc8ba9743211002")).best == Direction::Left);
        return adviser.risk();
    };
    CHECK(riskAt(1, 1) == *risk);
    CHECK(riskAt(4, 1) == *risk);
    CHECK(riskAt(4, 0) != *risk);
}

TEST_CASE("a puzzle on the way to 65536 is played as the same one before 32768") {
    Adviser adviser(shippedWeights(), Effort::Fast);
    const auto riskOf = [&](std::string_view code) {
        adviser.advise(boardOf(code));
        return adviser.risk();
    };
    const double before32768 = riskOf("edc8ba9743211002");
    CHECK(before32768 > 0.02);
    CHECK(riskOf("fdc8ba9743211002") == before32768);
    CHECK(riskOf("fed8cb9743211002") == before32768);
}

TEST_CASE("the chance of 65536 is that of exact play once the walls stand, and no higher just before") {
    // Exact play makes it in about 11% from six fixed walls.
    Adviser adviser(shippedWeights(), Effort::Normal);
    CHECK(adviser.rate(boardOf("fed2cba021100000")).chance() == doctest::Approx(0.11).epsilon(0.02));
    CHECK(adviser.rate(boardOf("fed2cb9921000000")).chance() < 0.12);
}

TEST_CASE("a search that the book and the goal keep short for many moves still ends within its nodes" *
          doctest::test_suite("heavy")) {
    Adviser adviser(shippedWeights(), {.leastNodes = 400, .nodes = 0});
    int deep = 0;
    for (Seed seed = 1; seed <= 40; ++seed) {
        Rng rng(seed);
        Board board = boardOf("edc8ba9776321100");
        while (canMove(board) && board.largest() < 15) {
            const Advice advice = adviser.advise(board);
            // One slice, which is more than the limit.
            REQUIRE(advice.nodes < 25'000);
            deep += advice.depth > 6 ? 1 : 0;
            board = slide(board, advice.best.value()).board;
            spawnTile(board, rng);
        }
    }
    CHECK(deep > 0);
}
