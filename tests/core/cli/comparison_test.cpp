#include "cli/arena/comparison.hpp"
#include "cli/arena/endings.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::arena;
using doctest::Approx;

namespace {

// A game for each letter, which is its largest tile. It scores 100 for each power of two.
Results runOf(std::string_view setup, std::string_view largestTiles) {
    Results results{.setup = std::string(setup), .games = {}};
    for (const char tile : largestTiles) {
        GameResult& game = results.games[static_cast<Seed>(results.games.size())];
        game.board = test::boardOf(tile + std::string(cellCount - 1, '0'));
        game.score = 100 * game.board.largest();
    }
    return results;
}

} // namespace

TEST_CASE("a lost game is counted by what its tiles lacked of the next goal") {
    Results results;
    // These lack 16338, 992, 230 and nothing of 32768, and the last is alive.
    for (const char* const code :
         {"e212212112122121", "edcba12112122121", "edcba98112122121", "edcba9811a122121", "edcba98100000000"}) {
        results.games[static_cast<Seed>(results.games.size())].board = test::boardOf(code);
    }
    const auto endings = endingsOf(results);
    REQUIRE(endings.size() == 1);
    CHECK(endings.at(32768) == std::array<std::size_t, 4>{1, 1, 1, 1});
}

TEST_CASE("the sign test gives the chances of a fair coin") {
    CHECK(chanceOfSplit(0, 0) == 1);
    CHECK(chanceOfSplit(6, 0) == Approx(2.0 / 64));
    CHECK(chanceOfSplit(2, 8) == Approx(2.0 * (1 + 10 + 45) / 1024));
    CHECK(chanceOfSplit(2000, 2000) == 1);
}

TEST_CASE("runs to a goal are judged by that tile, on the seeds that both played") {
    const Results strong = runOf("expert, until 2048", "bbbbbbbab");
    const auto comparison = compare(runOf("quick, until 2048", "aaaaaaba"), strong);
    CHECK(comparison->games == 8);
    CHECK(comparison->tiles.at(2048).onlySecond == 6);
    CHECK(comparison->score.value == Approx(-75));
    CHECK(comparison->better == "second");
    CHECK(compare(strong, runOf("quick, until 2048", "aaaaabba"))->better == "neither");
    CHECK(compare(strong, strong)->better == "neither");
}

TEST_CASE("whole games are judged by their scores") {
    CHECK(compare(runOf("expert", "bcbcbcbc"), runOf("quick", "99999999"))->better == "first");
    CHECK(compare(runOf("expert", "b8b8b8b8"), runOf("quick", "99999999"))->better == "neither");
    CHECK(compare(runOf("expert", "b"), runOf("quick", "9"))->better == "neither");
}

TEST_CASE("runs of other games are not compared") {
    CHECK(compare(runOf("expert, until 2048", "b"), runOf("quick", "9")).error().code == "command.otherMatch");
    CHECK(compare(runOf("a, from boards #1", "b"), runOf("a, from boards #2", "9")).error().code ==
          "command.otherMatch");
    CHECK(compare(runOf("expert", "b"), runOf("expert", "")).error().code == "command.noSharedSeed");
}
