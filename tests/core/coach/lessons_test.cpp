#include "coach/reason.hpp"
#include "engine/shipped/weights.hpp"
#include "learners.hpp"
#include "report/words.hpp"
#include "support.hpp"

using namespace twenty48;
using enum Direction;

namespace {

const engine::Weights& weights() {
    static const engine::Weights shipped = engine::shippedWeights();
    return shipped;
}

Rating ratingOf(const Board& board, Direction best, double bestChance, double others) {
    Rating rating{.milestone = milestoneOf(board), .moves = {}};
    for (const Direction each : allDirections) {
        if (slide(board, each).moved) {
            rating.moves[indexOf(each)] = {each == best ? bestChance : others};
        }
    }
    return rating;
}

// A 512 goes down and up the left side again and again. Each way down has the chance given, where right had 90%.
Review swingingReview(const std::vector<double>& chances) {
    Replay replay;
    replay.start = test::boardOf("9801300000000000");
    for (std::size_t move = 0; move < 2 * chances.size(); ++move) {
        const bool isDown = move % 2 == 0;
        const auto cell = static_cast<std::uint8_t>(isDown ? 2 : 15);
        REQUIRE_FALSE(replay.play(isDown ? Down : Up, {cell, 1}).has_value());
    }
    Review review(replay);
    for (std::size_t position = 0; position < review.positionCount(); ++position) {
        const bool isDown = position % 2 == 0 && position < replay.steps.size();
        REQUIRE(review.add(isDown ? ratingOf(review.nextBoard(), Left, 0.9, chances[position / 2])
                                  : ratingOf(review.nextBoard(), Up, 0.9, 0.89)));
    }
    return review;
}

} // namespace

TEST_CASE("a fault is given the habit that the rules show") {
    using enum Habit;
    const std::vector<std::tuple<const char*, Direction, Direction, std::optional<Habit>>> cases{
        {"9876876543210543", Down, Left, RisksEnd},   {"9870100000200000", Right, Left, UnlockedRow},
        {"9100800070200000", Down, Up, UnlockedRow},  {"9870100000200000", Down, Left, LeavesCorner},
        {"0987100000200000", Up, Left, LeavesCorner}, {"9871001000050000", Up, Left, BuriesTile},
        {"9876330000000001", Up, Left, PassesMerge},  {"9876432000000000", Right, Down, std::nullopt}};
    for (const auto& [code, played, best, habit] : cases) {
        INFO(std::string(code), " ", std::string(nameOf(played)));
        CHECK(habitOf(test::boardOf(code), played, best) == habit);
    }
}

TEST_CASE("a lesson has its count and its worst example, and a clean game has none") {
    CHECK(lessonsOf(swingingReview({0.89, 0.89})).empty());
    const auto lessons = lessonsOf(swingingReview({0.8, 0.89, 0.5, 0.7}));
    REQUIRE(lessons.size() == 1);
    CHECK(lessons[0].count == 3);
    CHECK(lessons[0].worstMove == 4);
    CHECK(word(titleOf(lessons[0])) == "You let your largest tile stray from a corner 3 times.");
}

TEST_CASE("the turning point's habit is a lesson, however little it cost beside the others") {
    // Twelve times the largest tile leaves its corner, and all comes right. The last move passes a merge, and loses.
    Replay replay;
    replay.start = test::boardOf("9870100000200000");
    replay.steps.assign(12, {.direction = Down, .spawn = {}, .board = replay.start});
    replay.steps.back().board = test::boardOf("9876330000000001");
    replay.steps.push_back({.direction = Up, .spawn = {}, .board = test::boardOf("1212212112122121")});
    Review review(replay);
    while (review.ratings().size() < 12) {
        REQUIRE(review.add(ratingOf(review.nextBoard(), Left, 0.5, 0.1)));
    }
    REQUIRE(review.add(ratingOf(review.nextBoard(), Left, 0.9, 0.8)));
    REQUIRE(review.add(Rating{}));
    REQUIRE(review.turningPoint() == 12);
    const auto lessons = lessonsOf(review);
    REQUIRE(lessons.size() == 2);
    CHECK(lessons[0].habit == Habit::LeavesCorner);
    CHECK(lessons[1].habit == Habit::PassesMerge);
}

TEST_CASE("the worst moves are in the game's order, and no two are of one crisis") {
    const Review review = swingingReview({0.7, 0.89, 0.8, 0.89, 0.5, 0.6});
    CHECK(worstMoves(review, 2) == std::vector<std::size_t>{0, 8});
    CHECK(worstMoves(review, 9) == std::vector<std::size_t>{0, 4, 8});
}

TEST_CASE("guided play warns of a mistake or a costly inaccuracy, and of nothing less") {
    const Board board = test::boardOf("9870100000200000");
    for (const auto& [best, own, warns] :
         {std::tuple(0.8, 0.7, true), {0.8, 0.75, false}, {0.95, 0.9, true}, {0.998, 0.99, false}, {0.5, 0.5, false}}) {
        CHECK(deservesWarning(board, ratingOf(board, Left, best, own), Down) == warns);
        CHECK_FALSE(deservesWarning(board, ratingOf(board, Left, best, own), Left));
    }
    // From 80% to 72% gives up 36% of the odds, which counts only where room is short.
    const Board crowded = test::boardOf("9876234512340120");
    CHECK_FALSE(deservesWarning(board, ratingOf(board, Left, 0.8, 0.72), Down));
    CHECK(deservesWarning(crowded, ratingOf(crowded, Left, 0.8, 0.72), Down));
    CHECK(word(messageOf(reasonFor(board, ratingOf(board, Left, 0.8, 0.7), Down))) == "Pulls 512 out of its corner");
}

// tests/bench/teaching.cpp measures these three on many games.
TEST_CASE("a bot's one bad habit is its first lesson" * doctest::test_suite("heavy")) {
    engine::Adviser adviser(weights(), engine::Effort::Fast);
    for (const Habit habit : test::plantedHabits) {
        const auto lessons = lessonsOf(test::reviewOf(test::gameOf(test::withHabit(habit, adviser, 7), 7), adviser));
        REQUIRE_FALSE(lessons.empty());
        CHECK(lessons.front().habit == habit);
    }
}

TEST_CASE("a player who circles the keys is told that the moves were to blame" * doctest::test_suite("heavy")) {
    engine::Adviser adviser(weights(), engine::Effort::Fast);
    for (Seed seed = 0; seed < 8; ++seed) {
        CHECK(test::reviewOf(test::gameOf(test::circling(), seed), adviser).summary().blameOnMoves() >= 0.75);
    }
}

TEST_CASE("a novice who takes each warned move back gets much further" * doctest::test_suite("heavy")) {
    engine::Adviser adviser(weights(), engine::Effort::Fast);
    const auto novice = std::move(*engine::makePlayer(weights(), "corner", engine::Effort::Fast, 1));
    const auto alone = [&](const Board& board) { return test::preferences(*novice, board).front(); };
    int warnings = 0;
    const Replay guided = test::gameOf(test::guided(*novice, adviser, Level::Beginner, warnings), 7);
    CHECK(test::gameOf(alone, 7).lastBoard().largest() < 10);
    CHECK(guided.lastBoard().largest() == winningExponent);
    CHECK(10U * warnings <= guided.steps.size());
}
