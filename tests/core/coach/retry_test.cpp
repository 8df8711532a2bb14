#include "coach/page.hpp"

using namespace twenty48;
using namespace twenty48::test;

namespace {

// A game of twenty moves, with blunders at these three.
constexpr std::array<std::size_t, 3> blunders{4, 10, 16};

struct Mistaken : Page {
    Replay replay;

    Mistaken() {
        open(recordOf(1, 20), ReviewSource::Played);
        replay = reviewer().review().replay();
        analysis.retryMistakes();
        REQUIRE(analysis.mode() == Mode::Review);
        for (std::size_t position = 0; position <= 20; ++position) {
            const bool isBlunder = std::ranges::count(blunders, position) > 0;
            answer(pending.at(0), isBlunder ? std::optional(played(position)) : std::nullopt);
        }
        analysis.retryMistakes();
        settle();
        REQUIRE(analysis.retry() != nullptr);
    }

    Direction played(std::size_t move) const { return replay.steps[move].direction; }

    // The last legal direction but the one played. Ties go to the first, so where there are two it is not the best.
    Direction sound(std::size_t move) const {
        Direction found = played(move);
        for (const Direction direction : allDirections) {
            found = direction != played(move) && slide(replay.boardAt(move), direction).moved ? direction : found;
        }
        return found;
    }
};

} // namespace

TEST_CASE_FIXTURE(Mistaken, "a retry goes through the worst positions, and counts how each was solved") {
    using enum RetryStage;
    Retry& retry = *analysis.retry();
    REQUIRE(retry.count() == 3);
    CHECK(retry.task().board == replay.boardAt(4));
    CHECK_FALSE(retry.tried().has_value());
    CHECK_FALSE(retry.reason().has_value());
    retry.next();
    CHECK(retry.index() == 0);

    retry.tryMove(sound(4));
    retry.tryMove(played(4));
    retry.reveal();
    CHECK(retry.stage() == Solved);
    retry.next();

    retry.tryMove(played(10));
    CHECK(retry.stage() == Missed);
    CHECK(retry.reason().has_value());
    retry.tryAgain();
    CHECK(retry.stage() == Asking);
    retry.tryMove(sound(10));
    retry.next();

    retry.reveal();
    CHECK(retry.tried().value() != played(16));
    retry.next();
    CHECK(retry.stage() == Finished);
    CHECK(retry.tally() == Retry::Tally{.atOnce = 1, .later = 1, .revealed = 1});

    retry.repeatMissed();
    CHECK(retry.count() == 2);
    CHECK(retry.task().move == 10);
    CHECK(retry.tally() == Retry::Tally{});
}

TEST_CASE("a blocked direction is no miss") {
    const Game game = gameOf(1, 1, boardOf(someBoard));
    Review review(replayOf(game.record()));
    const Direction played = review.replay().steps[0].direction;
    review.add(ratingOf(boardOf(someBoard), played));
    review.add(ratingOf(game.board()));
    Retry retry(review, std::array<std::size_t, 1>{0});
    retry.tryMove(Direction::Up);
    CHECK(retry.stage() == RetryStage::Blocked);
    retry.tryMove(played == Direction::Down ? Direction::Right : Direction::Down);
    CHECK(retry.tally().atOnce == 1);
}

TEST_CASE_FIXTURE(Mistaken, "leaving a retry returns to its review, unless the host has paused") {
    CHECK(pending.empty());
    leave();
    CHECK(rated() == 21);
    analysis.retryMistakes();
    pauseByHost(true);
    leave();
    CHECK(analysis.mode() == Mode::None);
}
