#include "report/words.hpp"
#include "stats/goals.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::stats;

namespace {

GameResult gameOf(GameId id, Exponent topTile, bool aided) {
    return {.at = id, .id = id, .score = std::int64_t{10} * tileValue(topTile), .topTile = topTile, .aided = aided};
}

// After a game of 512 without help and one of 2048 with it. The game is in the ledger too.
std::string toldOf(const GameResult& game, std::int64_t best = 0) {
    const Ledger ledger = settle({.games = {gameOf(1, 9, false), gameOf(2, 11, true), game}});
    const auto first = firstIn(ledger, game, best);
    return (first ? word(*first) + ' ' : "") + word(goalAfter(ledger, game).value());
}

} // namespace

TEST_CASE("a result names a first, and the next goal") {
    CHECK(toldOf(gameOf(3, 7, false)) == "Next goal: 1024 without help.");
    CHECK(toldOf(gameOf(3, 9, false)) == "Next goal: 1024 without help.");
    CHECK(toldOf(gameOf(3, 10, false)) == "Your first 1024 without help! Next goal: 2048 without help.");
    CHECK(toldOf(gameOf(3, 10, true)) == "Next goal: 4096.");
    CHECK(toldOf(gameOf(3, 12, true)) == "Your first 4096! Next goal: 8192.");
    CHECK_FALSE(firstIn({}, gameOf(1, 8, false), 0));
    CHECK(firstIn({}, gameOf(1, 9, false), 0));
    CHECK_FALSE(goalAfter({}, gameOf(1, largestExponent, false)));
}

TEST_CASE("a best score from before the statistics may have come with the same tile") {
    CHECK(toldOf(gameOf(3, 12, true), 60'000) == "Next goal: 8192.");
}
