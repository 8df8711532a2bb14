#include "levels/level.hpp"
#include "report/words.hpp"
#include "support.hpp"

using namespace twenty48;
using enum Level;

namespace {

Level levelOfTopTiles(std::initializer_list<Exponent> tiles) {
    std::array<std::int64_t, largestExponent + 1> games{};
    for (const Exponent tile : tiles) {
        ++games[tile];
    }
    return levelOfPlayer(games);
}

} // namespace

TEST_CASE("a level is read by its name, and any other name is told the choices") {
    CHECK(*parseLevel("beginner") == Beginner);
    CHECK(*parseLevel("casual") == Casual);
    CHECK(*parseLevel("strong") == Strong);
    CHECK(*parseLevel("expert") == Expert);
    CHECK(word(parseLevel("Casual").error()) ==
          "there is no level 'Casual'; choose beginner, casual, strong or expert");
}

TEST_CASE("a level's goal stands until it is made, and then the next tile is the goal") {
    const std::vector<std::tuple<const char*, int, int, int>> cases{
        {"1100000000000000", 9, 11, 13},  {"8800000000000000", 9, 11, 13},  {"9100000000000000", 10, 11, 13},
        {"aa00000000000000", 11, 11, 13}, {"b100000000000000", 12, 12, 13}, {"d100000000000000", 14, 14, 14}};
    for (const auto& [code, beginner, casual, strong] : cases) {
        const Board board = test::boardOf(code);
        CAPTURE(board);
        CHECK(goalOf(Beginner, board) == beginner);
        CHECK(goalOf(Casual, board) == casual);
        CHECK(goalOf(Strong, board) == strong);
    }
}

TEST_CASE("a game's level goes by its largest tile, and a game in play never falls below its player's") {
    for (const auto& [code, level] : {std::pair("1100000000000000", Beginner),
                                      {"9000000000000000", Beginner},
                                      {"a000000000000000", Casual},
                                      {"b000000000000000", Casual},
                                      {"c000000000000000", Strong},
                                      {"d000000000000000", Strong},
                                      {"e000000000000000", Expert}}) {
        CHECK(levelOfGame(test::boardOf(code)) == level);
    }
    CHECK(levelInPlay(Beginner, test::boardOf("a000000000000000")) == Casual);
    CHECK(levelInPlay(Strong, test::boardOf("a000000000000000")) == Strong);
}

TEST_CASE("a player's level is that of their middle game, and never the expert's") {
    CHECK(levelOfPlayer({}) == Beginner);
    CHECK(levelOfTopTiles({}) == Beginner);
    CHECK(levelOfTopTiles({8, 9, 13}) == Beginner);
    CHECK(levelOfTopTiles({9, 10}) == Beginner);
    CHECK(levelOfTopTiles({5, 10, 11}) == Casual);
    CHECK(levelOfTopTiles({11, 12, 12}) == Strong);
    CHECK(levelOfTopTiles({17}) == Strong);
}
