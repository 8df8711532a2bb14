#include "coach/review.hpp"
#include "rules/slide.hpp"
#include "support.hpp"

using namespace twenty48;
using doctest::Approx;
using enum Direction;

namespace {

// Gives one direction a rating of its own, and every other legal one the same.
Rating ratingOf(const Board& board, double others, Direction direction = Up, std::optional<double> own = {}) {
    Rating rating{.milestone = milestoneOf(board), .moves = {}};
    for (const Direction each : allDirections) {
        const double share = each == direction ? own.value_or(others) : others;
        rating.moves[indexOf(each)] = slide(board, each).moved ? std::optional(MoveRating{share, share}) : std::nullopt;
    }
    return rating;
}

Replay replayFrom(std::string_view code, std::initializer_list<std::pair<Direction, Spawn>> steps) {
    Replay replay;
    replay.start = test::boardOf(code);
    for (const auto& [direction, spawn] : steps) {
        REQUIRE_FALSE(replay.play(direction, spawn).has_value());
    }
    return replay;
}

} // namespace

TEST_CASE("a rating survives its text form, and other text is refused") {
    const Rating rating{
        .milestone = 12,
        .moves = {MoveRating{0.25, 0.5}, std::nullopt, MoveRating{1, roundedShare(0.1234567)}, MoveRating{}}};
    CHECK(encodeRating(rating) == "12 250000/500000 - 1000000/123457 0/0");
    CHECK(*decodeRating(encodeRating(rating)) == rating);
    for (const char* const text :
         {"", "12", "12 - - -", "12 - - - - -", "3 - - - -", "12 1/ - - -", "12 1000001/0 - - -"}) {
        CHECK_FALSE(static_cast<bool>(decodeRating(text)));
    }
}

TEST_CASE("a grade needs both a share of the odds and a real fall") {
    CHECK(gradeOfFall(0.8, 0.78) == Grade::Good);
    CHECK(gradeOfFall(0.8, 0.74) == Grade::Inaccuracy);
    CHECK(gradeOfFall(0.8, 0.68) == Grade::Mistake);
    CHECK(gradeOfFall(0.8, 0.5) == Grade::Blunder);
    CHECK(gradeOfFall(0.999, 0.99) == Grade::Good);
    CHECK(gradeOfFall(0.008, 0) == Grade::Good);
    CHECK(gradeOfFall(0.5, 0.8) == Grade::Good);
}

TEST_CASE("a review tells a bad move from a bad spawn, as the ratings arrive") {
    Review review(replayFrom("0000010000000000", {{Up, {10, 1}}, {Left, {10, 1}}, {Down, {5, 2}}}));
    CHECK_FALSE(review.add(Rating{}));
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.8, Up, 0.5)));
    CHECK(review.moves().empty());
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.2, Left, 0.5)));
    REQUIRE(review.moves().size() == 1);
    CHECK(review.summary().accuracy == 0);
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.1)));
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.7)));
    CHECK(review.isComplete());
    CHECK_FALSE(review.add(ratingOf(review.nextBoard(), 0.7)));

    const auto& moves = review.moves();
    CHECK(moves[0].grade == Grade::Blunder);
    CHECK(moves[0].best == Right);
    CHECK(moves[0].spawn == Luck::Ordinary);
    CHECK(moves[1].grade == Grade::Best);
    CHECK(moves[1].spawn == Luck::Unlucky);
    CHECK(moves[2].grade == Grade::Best);
    CHECK(moves[2].spawn == Luck::Lucky);
    CHECK(review.faults() == std::vector<std::size_t>{0});

    const ReviewSummary& summary = review.summary();
    CHECK(summary.blunders == 1);
    CHECK(summary.lostToMoves == Approx(0.3));
    CHECK(summary.lostToLuck == Approx(0.4));
    CHECK(summary.gainedByLuck == Approx(0.6));
    CHECK(summary.accuracy == Approx(50));
}

TEST_CASE("the next milestone's lower chance is not bad luck") {
    Review review(replayFrom("aa00000000000000", {{Left, {10, 1}}}));
    review.add(ratingOf(review.nextBoard(), 1));
    review.add(ratingOf(review.nextBoard(), 0.4));
    REQUIRE(review.isComplete());
    CHECK(review.moves()[0].luck() == 0);
    CHECK(review.summary().unluckySpawns == 0);
}

TEST_CASE("a game without moves is reviewed") {
    Review review(replayFrom("1212212112122121", {}));
    CHECK(review.add(Rating{}));
    CHECK(review.isComplete());
    CHECK(review.summary().accuracy == 100);
}

TEST_CASE("a spawn that ends the game is bad luck only where the game had a fair outlook") {
    for (const auto& [outlook, luck] : {std::pair(0.5, Luck::Unlucky), std::pair(0.05, Luck::Ordinary)}) {
        Review review(replayFrom("3434434334340565", {{Left, Spawn{15, 1}}}));
        REQUIRE(review.add(ratingOf(review.nextBoard(), outlook)));
        REQUIRE(review.add(ratingOf(review.nextBoard(), 0)));
        CHECK(review.moves()[0].spawn == luck);
    }
}
