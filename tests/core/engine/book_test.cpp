#include "engine/expert/book.hpp"

#include "coach/practice/shapes.hpp"
#include "engine/adviser.hpp"
#include "engine/shipped/weights.hpp"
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
