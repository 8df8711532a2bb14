#include "coach/endgames.hpp"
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
        rating.moves[indexOf(each)] = slide(board, each).moved ? std::optional(MoveRating{share}) : std::nullopt;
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

// Each pair is the best chance of a position and that of the move played. The boards stand in, but for a last one that
// may be lost.
Review reviewWith(const std::vector<std::pair<double, double>>& chances, bool isLost) {
    Replay replay = replayFrom("0000010000000000", {});
    for (std::size_t move = 0; move < chances.size(); ++move) {
        replay.steps.push_back({.direction = Up, .spawn = {}, .board = replay.start});
    }
    if (isLost) {
        replay.steps.back().board = test::boardOf("1212212112122121");
    }
    Review review(replay);
    for (std::size_t move = 0; move < chances.size(); ++move) {
        REQUIRE(review.add(
            ratingOf(review.nextBoard(), chances[move].first, replay.steps[move].direction, chances[move].second)));
    }
    CHECK_FALSE(review.turningPoint().has_value());
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.1)));
    return review;
}

} // namespace

TEST_CASE("a rating survives its text form, and other text is refused") {
    const Rating rating{.milestone = 12,
                        .moves = {MoveRating{0.25}, std::nullopt, MoveRating{roundedShare(0.1234567)}, MoveRating{}}};
    CHECK(encodeRating(rating) == "12 250000 - 123457 0");
    CHECK(*decodeRating(encodeRating(rating)) == rating);
    for (const char* const text :
         {"", "12", "12 - - -", "12 - - - - -", "3 - - - -", "12 1/ - - -", "12 1000001 - - -"}) {
        CHECK_FALSE(static_cast<bool>(decodeRating(text)));
    }
}

TEST_CASE("a grade goes by the points lost, and at a low chance by their share") {
    using enum Grade;
    const std::vector<std::tuple<double, double, Grade>> cases{
        {0.8, 0.77, Good},        {0.8, 0.76, Inaccuracy},  {0.8, 0.71, Inaccuracy},
        {0.8, 0.7, Mistake},      {0.8, 0.56, Mistake},     {0.8, 0.55, Blunder},
        {0.998, 0.9973, Good},    {0.999, 0.97, Good},      {0.999, 0.95, Inaccuracy},
        {0.12, 0.1, Good},        {0.12, 0.09, Inaccuracy}, {0.01, 0.001, Good},
        {0.2, 0.1, Blunder},      {0.1, 0.05, Mistake},     {0.06, 0.01, Blunder},
        {0.03, 0.01, Inaccuracy}, {0.008, 0, Blunder},      {0, 0, Good},
        {0.5, 0.8, Good}};
    for (const auto& [best, own, grade] : cases) {
        INFO(best, " against ", own);
        CHECK(gradeOfFall(best, own) == grade);
    }
}

TEST_CASE("moves that show the same figure get the same grade, and a lower figure never a better one") {
    Rng rng(5);
    const auto anyChance = [&] { return rng.below(2) == 0 ? rng.below(100'001) / 1e5 : 1 - (rng.below(5000) / 1e5); };
    for (int round = 0; round < 20'000; ++round) {
        const double best = anyChance();
        const double own = best * (1 - (anyChance() * anyChance()));
        const double lower = own * (1 - (rng.below(100) / 1e4));
        const auto shown = [](double chance) { return std::stod(describeChance(chance)) / 100; };
        CHECK(gradeOfFall(best, own) == gradeOfFall(shown(best), shown(own)));
        CHECK(gradeOfFall(best, lower) >= gradeOfFall(best, own));
        CHECK((describeChance(best) != describeChance(own) || gradeOfFall(best, own) == Grade::Good));
    }
}

TEST_CASE("a chance reads as a whole percentage, and only a certain one as 0% or 100%") {
    const std::vector<std::pair<double, const char*>> cases{
        {0, "0%"},       {0.00001, "1%"}, {0.0449, "4%"}, {0.054, "5%"},    {0.874, "87%"}, {0.875, "88%"},
        {0.9649, "96%"}, {0.99, "99%"},   {0.998, "99%"}, {0.99999, "99%"}, {1, "100%"}};
    for (const auto& [chance, figure] : cases) {
        CHECK(describeChance(chance) == figure);
    }
}

TEST_CASE("a review tells a bad move from a bad spawn, as the ratings arrive") {
    Review review(replayFrom("0000010000000000", {{Up, {10, 1}}, {Left, {10, 1}}, {Down, {5, 2}}}));
    CHECK_FALSE(review.add(Rating{}));
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.8, Up, 0.5)));
    CHECK(review.moves().empty());
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.2, Left, 0.5)));
    REQUIRE(review.moves().size() == 1);
    CHECK(review.summary().accuracy == 0);
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.09, Down, 0.1)));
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
    // The blunder brought 0.3 of the risk of 0.5, so that share of the spawn's 0.4 is its doing too.
    CHECK(summary.lostToMoves == Approx(0.3 + 0.24));
    CHECK(summary.lostToLuck == Approx(0.16));
    CHECK(summary.gainedByLuck == Approx(0.6));
    // The moves put 3/4, 3/4 and 11/100 of the odds at stake, and the first was lost.
    CHECK(summary.accuracy == Approx(100 * (1 - (0.75 / (1.5 + 0.11)))).epsilon(0.001));
}

TEST_CASE("the next milestone's lower chance is not bad luck") {
    Review review(replayFrom("baa0000000000000", {{Left, {10, 1}}}));
    review.add(ratingOf(review.nextBoard(), 1));
    review.add(ratingOf(review.nextBoard(), 0.4));
    REQUIRE(review.isComplete());
    CHECK(review.ratings()[1].milestone == 13);
    CHECK(review.moves()[0].luck() == 0);
    CHECK(review.summary().unluckySpawns == 0);
}

TEST_CASE("a game without moves is reviewed") {
    Review review(replayFrom("1212212112122121", {}));
    CHECK(review.add(Rating{}));
    CHECK(review.isComplete());
    CHECK(review.summary().accuracy == 100);
}

TEST_CASE("a spawn that ends the game is bad luck only where the game had a fair chance") {
    for (const auto& [chance, luck] : {std::pair(0.5, Luck::Unlucky), std::pair(0.05, Luck::Ordinary)}) {
        Review review(replayFrom("3434434334340565", {{Left, Spawn{15, 1}}}));
        REQUIRE(review.add(ratingOf(review.nextBoard(), chance)));
        REQUIRE(review.add(ratingOf(review.nextBoard(), 0)));
        CHECK(review.moves()[0].spawn == luck);
    }
}

TEST_CASE("a risk that luck has made good is no longer held against the move") {
    Review review(replayFrom("0000010000000000", {{Up, {10, 1}}, {Left, {10, 1}}}));
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.8, Up, 0.5)));
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.8)));
    REQUIRE(review.add(ratingOf(review.nextBoard(), 0.5)));
    CHECK(review.summary().blameOnMoves() == Approx(0.5));
}

TEST_CASE("nothing hangs on a move when there is a choice, and none of it is a fault") {
    const Board open = test::boardOf("0000010000000000");
    CHECK(nothingHangs(ratingOf(open, 0.6, Up, 0.57)));
    CHECK_FALSE(nothingHangs(ratingOf(open, 0.6, Up, 0.56)));
    CHECK_FALSE(nothingHangs(ratingOf(test::boardOf("1234000000000000"), 0.6)));
    CHECK_FALSE(nothingHangs(Rating{}));
}

TEST_CASE("a review takes ratings of one level, each with that level's goal") {
    Review review(replayFrom("0000010000000000", {{Up, {10, 1}}}));
    const auto at = [&](Level level, Exponent goal) {
        Rating rating = ratingOf(review.nextBoard(), 0.5);
        rating.level = level;
        rating.milestone = goal;
        return rating;
    };
    CHECK_FALSE(review.add(at(Level::Casual, 12)));
    CHECK(review.add(at(Level::Casual, 11)));
    CHECK_FALSE(review.add(at(Level::Beginner, 9)));
    CHECK(review.add(at(Level::Casual, 11)));
    CHECK(review.level() == Level::Casual);
}

TEST_CASE("the turning point is the fault whose loss lasted, and not the largest or the last") {
    // The first loses 50 points, which come back. The third loses 30 for good, and the fourth the 20 that were left.
    const std::vector<std::pair<double, double>> chances{{0.6, 0.1}, {0.58, 0.58}, {0.55, 0.25}, {0.2, 0}};
    CHECK(reviewWith(chances, true).turningPoint() == 2);
    // The last move loses most, but by then there was little to save.
    CHECK(reviewWith({{0.5, 0.5}, {0.45, 0.36}, {0.2, 0.19}, {0.12, 0}}, true).turningPoint() == 1);
    CHECK(reviewWith({{0.5, 0.5}, {0.2, 0.19}, {0.12, 0}}, true).turningPoint() == 2);
    CHECK_FALSE(reviewWith(chances, false).turningPoint().has_value());
    CHECK_FALSE(reviewWith({{0.6, 0.6}, {0.3, 0.29}}, true).turningPoint().has_value());
}

TEST_CASE("a review gives the accuracy on the way to each new largest tile") {
    Review review(replayFrom("8800000000000000", {{Left, {15, 1}}, {Down, {0, 1}}}));
    review.add(ratingOf(review.nextBoard(), 0.5, Left, 0.9));
    review.add(ratingOf(review.nextBoard(), 0.9, Down, 0.5));
    review.add(ratingOf(review.nextBoard(), 0.5));
    REQUIRE(review.stages().size() == 2);
    CHECK(review.stages()[0].tile == 9);
    CHECK(review.stages()[0].accuracy() == 100);
    CHECK(review.stages()[1].tile == 10);
    CHECK(review.stages()[1].accuracy() == 0);
}

TEST_CASE("a review finds an endgame, with its end and the share of the chance that was kept") {
    const auto endgamesIn = [](Direction last) {
        Review review(replayFrom("ba98556700000001",
                                 {{Up, {12, 1}}, {Up, {13, 2}}, {Up, {14, 1}}, {Up, {12, 1}}, {last, {13, 2}}}));
        review.add(ratingOf(review.nextBoard(), 0.8, Up, 0.4));
        while (!review.isComplete()) {
            review.add(ratingOf(review.nextBoard(), 0.4));
        }
        return findEndgames(review);
    };
    const auto made = endgamesIn(Right);
    REQUIRE(made.size() == 1);
    CHECK(made[0].placement.endgame.formation->name == "snake");
    CHECK(made[0].last == 5);
    CHECK(made[0].end == FoundEndgame::End::Made);
    CHECK(made[0].shareKept == Approx(0.5));
    CHECK(endgamesIn(Left).at(0).end == FoundEndgame::End::MadeOutside);
    CHECK(endgamesIn(Up).at(0).end == FoundEndgame::End::Unfinished);
}
