#include "stats/challenge.hpp"
#include "support.hpp"

using namespace twenty48;
using namespace twenty48::stats;

namespace {

Game playedGame() {
    Game game(77);
    for (int turn = 0; turn < 40; ++turn) {
        game.move(static_cast<Direction>(turn % 4));
    }
    return game;
}

std::string_view refusalOf(const ChallengeLink& link) {
    const auto challenge = readChallenge(link);
    return challenge ? "" : challenge.error().code;
}

} // namespace

TEST_CASE("a challenge has the game's seed and score, and owns up to help") {
    Game game = playedGame();
    CHECK(challengeFrom(game.record()) == Challenge{77, game.score(), false});
    SUBCASE("undo") {
        REQUIRE(game.undo());
    }
    SUBCASE("hint") {
        game.noteHint();
    }
    CHECK(challengeFrom(game.record()) == Challenge{77, game.score(), true});
}

TEST_CASE("practice, autoplay and a game without points make no challenge") {
    Game autoplayed = playedGame();
    autoplayed.noteAutoplay();
    Game practice(1, test::boardOf("1100000000000000"));
    practice.move(Direction::Left);
    for (const Game& game : {autoplayed, practice, Game(1)}) {
        CHECK_FALSE(challengeFrom(game.record()).has_value());
    }
}

TEST_CASE("a challenge link needs a seed and a possible score") {
    const auto challenge = readChallenge({"0", "2436", true, false});
    REQUIRE(static_cast<bool>(challenge));
    CHECK(*challenge == Challenge{0, 2436, true});
    for (const char* const beat : {"", "0", "-4", "12.5", "1e3", "12 ", "abc", "4000001", "99999999999"}) {
        CHECK(refusalOf({"1", beat, false, false}) == "challenge.badScore");
    }
    CHECK(refusalOf({"", "100", false, false}) == "challenge.badTiles");
    CHECK(refusalOf({"x", "100", false, false}) == "challenge.badTiles");
    CHECK(refusalOf({"1", "100", false, true}) == "challenge.badTiles");
}

TEST_CASE("a higher score wins at once, and only the end brings a tie or a loss") {
    const auto verdict = [](std::uint32_t score, bool over, bool autoplayed = false) {
        return verdictOn({1, 1000, false}, {.score = score, .aided = true, .autoplayed = autoplayed, .over = over})
            .code;
    };
    CHECK(verdict(1000, false) == "challenge.open");
    CHECK(verdict(1004, false) == "challenge.won");
    CHECK(verdict(1004, true) == "challenge.won");
    CHECK(verdict(1000, true) == "challenge.tied");
    CHECK(verdict(996, true) == "challenge.lost");
    CHECK(verdict(5000, true, true) == "challenge.void");
}

TEST_CASE("a challenge's result says who had help") {
    const auto help = [](bool sender, bool player) { return helpIn({1, 1000, sender}, {.aided = player}).code; };
    CHECK(help(false, false) == "challenge.neitherAided");
    CHECK(help(true, false) == "challenge.friendAided");
    CHECK(help(false, true) == "challenge.youAided");
    CHECK(help(true, true) == "challenge.bothAided");
}
