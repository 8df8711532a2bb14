#include "endgame/formation.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::endgame;
using test::boardOf;
using enum Direction;

namespace {

std::string foundOn(std::string_view code) {
    const auto found = findPlacement(boardOf(code));
    return found ? std::string(found->endgame.formation->name) + " " + std::to_string(tileValue(found->endgame.target))
                 : "none";
}

Fate fateOn(std::string_view code, Direction direction) {
    return findPlacement(boardOf(code))->fateOf(boardOf(code), direction);
}

} // namespace

TEST_CASE("a formation is found in any corner, whatever the order of its walls") {
    CHECK(foundOn("ba98016712000000") == "snake 64");
    CHECK(foundOn("00000021761089ab") == "snake 64");
    CHECK(foundOn("b010a12096008700") == "snake 64");
    CHECK(foundOn("6b907a8112000000") == "double-perimeter 64");
    CHECK(foundOn("eb89dc0a12101000") == "t 512");
    CHECK(foundOn("eb82dc09121a1000") == "t 512");
    CHECK(foundOn("edc1ba9287100000") == "perimeter 128");
}

TEST_CASE("a board is in no formation with equal walls, small ones, or its half tile astray") {
    CHECK(foundOn("bb98016712000000") == "none");
    CHECK(foundOn("8765013412000000") == "none");
    CHECK(foundOn("edc1ba9212800000") == "none");
    CHECK(foundOn("edc1ba9212100000") == "none");
    CHECK(foundOn("eb83dc09121a1000") == "none");
    // In its formation, but too large for the page.
    CHECK(foundOn("fed9cba012100000") == "none");
}

TEST_CASE("a move goes on, makes the target, or leaves the formation") {
    CHECK(fateOn("ba98556712000000", Left) == Fate::Left);
    CHECK(fateOn("ba98556712000000", Right) == Fate::Made);
    CHECK(fateOn("ba98016712000000", Up) == Fate::GoesOn);
    CHECK(fateOn("ba98016712000000", Down) == Fate::Left);
    // The T's pair slides down, and the other four stand.
    CHECK(fateOn("eb89dc1a10202131", Down) == Fate::Left);
    CHECK(fateOn("eb89dc1a12202131", Up) == Fate::GoesOn);
    CHECK(fateOn("eb89dc1a12302141", Down) == Fate::GoesOn);
}

TEST_CASE("each endgame's picture is in its formation, and adds up to its goal") {
    for (const Formation& formation : formations) {
        for (const int goal : {12, 13, 14, 15}) {
            const Endgame endgame{&formation, static_cast<Exponent>(goal - formation.wallCount())};
            const auto found = findPlacement(endgame.picture(), formation.name);
            REQUIRE(found.has_value());
            CHECK(found->endgame == endgame);
            CHECK(endgame.picture().tileSum() - tileValue(endgame.halfTile()) + tileValue(endgame.target) ==
                  1U << goal);
        }
    }
}
