// The replays here were written byte by byte from docs/formats.md, and encoded with Python's base64 and zlib.
#include "formats/read.hpp"
#include "report/words.hpp"
#include "support.hpp"

using namespace twenty48;

namespace {

// A start time, 2s in the first two cells, and the rules. Left with a 4 at the top right; down, undone; down and right,
// both undone; a checkpoint; left with a 2 at the bottom right; the end.
std::string sample() {
    return "REPLAY_v1RPL_B64_UlBMMUQHAugHAAGDAgRwb3cyT5ABFpABgAUCkAERkAGBAgWCAgABAAAAAAAAAD+QAYRtZwWI";
}

std::string errorFor(const std::string& text) {
    const auto replay = readReplay(text);
    return replay ? "no error" : word(replay.error());
}

} // namespace

TEST_CASE("a 2048next replay gives the line that stands, however it is posted") {
    const std::string game = sample();
    const std::string head = game.substr(0, 40);
    const std::string tail = game.substr(40);
    const std::vector<std::string> posts{game, "Look: " + game + " (my best)", "```\n" + head + "\r\n" + tail + "\n```",
                                         "> " + head + "\n> " + tail, game.substr(0, game.find('=')) + "\nthanks all"};
    for (const std::string& text : posts) {
        const auto replay = readReplay(text);
        REQUIRE_MESSAGE(static_cast<bool>(replay), text);
        CHECK(replay->start == test::boardOf("1100000000000000"));
        CHECK(replay->steps.size() == 2);
        CHECK(replay->lastBoard() == test::boardOf("3000000000000001"));
        CHECK(replay->score() == 12);
        CHECK(replay->undos == 3);
        CHECK(replay->assisted);
        CHECK_FALSE(replay->practice);
    }
}

TEST_CASE("a 2048next replay that starts from a whole board is a practice game") {
    const auto replay = readReplay("REPLAY_v1RPL_B64_UlBMMUQEAIIRKAUAAAAAAAAIF5ABIEKPug==");
    REQUIRE(static_cast<bool>(replay));
    CHECK(replay->start == test::boardOf("h0aa000000000001"));
    CHECK(replay->lastBoard() == test::boardOf("hb00010000001000"));
    CHECK(replay->score() == 2048);
    CHECK(replay->practice);
}

TEST_CASE("a 2048next replay that is damaged, or of another game, is refused") {
    const auto check = [](const std::string& text, const char* part) {
        CHECK(doctest::String(errorFor(text).c_str()) == doctest::Contains(part));
    };
    const std::string game = sample();
    check(game.substr(0, 60), "checksum does not match");
    check(std::string(game).replace(50, 1, "/"), "checksum does not match");
    check(game + "\n" + game, "line 2: a second replay");
    check(game + "\n4x4-1_00000g", "more than one game");
    check("REPLAY_v1RPL_B64_UlBMMTMAAgABM2MEMQ==", "of a 3x3 board");
    check("REPLAY_v1RPL_B64_UlBMMUQAAgABgwIDZmliTXvkOw==", "the rules 'fib'");
    check("REPLAY_v1RPL_B64_UlBMMUQAAgABgwgBA56+1lk=", "neither a 2 nor a 4");
    check("REPLAY_v1RPL_B64_UlBMMUQAAgABFJABPlctKw==", "move 1 of the replay: up does not change");
    check("REPLAY_v1RPL_B64_UlBMMUQAAgABgAFRMEIE", "undo is not allowed");
    check("REPLAY_v1RPL_B64_UlBMMUQAAgABgisAAAAAAAAAAAB4HvtO", "its moves do not lead to");
    check("REPLAY_v1RPL_B64_UlBMMUQAAgABhBeQAR24L1U=", "after its end mark");
    check("REPLAY_v1RPL_B64_UlBMMUQAAgABF5Bej0q9", "cut short here");
    check("REPLAY_v1RPL_B64_UlBMMUQAAIcgr4c=", "starting tiles");
}

TEST_CASE("a 2048next game with other rules or odds is refused by the name of its mode") {
    CHECK(errorFor("REPLAY_v1RPL_B64_UlBMMUQAAgABgwEZc3RhbmRhcmRfNHg0X3BvdzJfbm9fdW5kb4MCBHBvdzIXkAEvQroa") ==
          "no error");
    CHECK(errorFor("REPLAY_v1RPL_B64_UlBMMUQAAgABgwEIcHJhY3RpY2WDAgRwb3cyF5ABozdqCg==") == "no error");
    CHECK(doctest::String(
              errorFor("REPLAY_v1RPL_B64_UlBMMUQAAgABgwEYc3Bhd244MF80eDRfcG93Ml9ub191bmRvgwIEcG93MheQAQya/1E=")
                  .c_str()) == doctest::Contains("the mode 'spawn80'"));
    CHECK(doctest::String(
              errorFor("REPLAY_v1RPL_B64_UlBMMUQAAgABgwEZZGlybG9jazVfNHg0X3BvdzJfbm9fdW5kb4MCBHBvdzIXkAE0FB6g")
                  .c_str()) == doctest::Contains("the mode 'dirlock5'"));
    CHECK(doctest::String(
              errorFor("REPLAY_v1RPL_B64_UlBMMUQAAgABgwEZb2JzdGFjbGVfNHg0X3BvdzJfbm9fdW5kb4MCBHBvdzIXkAGOlvtu")
                  .c_str()) == doctest::Contains("the mode 'obstacle'"));
    CHECK(doctest::String(errorFor("REPLAY_v1RPL_B64_UlBMMUQAAgABhQAAF5ABrww+wQ==").c_str()) ==
          doctest::Contains("diagonal"));
}
