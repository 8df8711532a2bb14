#include "coach/page.hpp"

using namespace twenty48;
using namespace twenty48::test;

TEST_CASE_FIXTURE(Page, "advice marks a living game, by every route") {
    SUBCASE("live ratings") {
        analysis.showLiveRating(true);
    }
    SUBCASE("Solve") {
        analysis.solveGame();
    }
    SUBCASE("a link to the board in play") {
        open("https://example.org/?board=" + boardCode(game.game().board()));
    }
    SUBCASE("another board") {
        open(someBoard);
    }
    SUBCASE("a replay") {
        open(recordOf(5, 3));
    }
    SUBCASE("a board typed after a refusal") {
        open("nonsense");
        solver().enter("2");
    }
    settle();
    CHECK_FALSE(isAssisted());
    answerAll();
    analysis.showLiveRating(false);
    leave();
    CHECK(isAssisted());

    game.newGame(3);
    answerAll();
    CHECK_FALSE(isAssisted());
}

TEST_CASE_FIXTURE(Page, "a review of a finished game marks only a game that is alive while it shows") {
    lose();
    open(encodeRecord(game.game().record()), ReviewSource::Played);
    answerAll();
    CHECK_FALSE(isAssisted());

    SUBCASE("a new game begins under it") {
        game.newGame(2);
    }
    SUBCASE("it is reopened") {
        leave();
        game.newGame(2);
        settle();
        CHECK_FALSE(isAssisted());
        analysis.reopenReview(analysis.keptReviews().front().id());
        settle();
    }
    CHECK(isAssisted());
}

TEST_CASE_FIXTURE(Page, "a refusal, or an engine that fails, shows no advice") {
    open("nonsense");
    CHECK(solver().refusal().has_value());
    CHECK(pending.empty());

    analysis.solveGame();
    settle();
    fail(pending.at(0));
    CHECK(solver().rating().hasFailed());
    CHECK(pending.empty());
    CHECK_FALSE(isAssisted());

    analysis.followEngine(true);
    answerAll();
    CHECK(solver().rating().shown().has_value());
}

TEST_CASE_FIXTURE(Page, "only the awaited rating is shown, even when undo brings its board back") {
    analysis.showLiveRating(true);
    settle();
    const RatingRequest stale = pending.at(0);
    game.move(quickHint(game.game().board()).value());
    settle();
    game.undo();
    settle();
    REQUIRE(pending.size() == 1);
    CHECK(pending[0].board == stale.board);

    const LiveRating& live = *analysis.liveRating();
    answer(stale);
    answer({.id = 0, .board = stale.board});
    CHECK_FALSE(live.shown().has_value());
    answer(pending[0]);
    CHECK_FALSE(live.isWaiting());

    game.move(quickHint(game.game().board()).value());
    settle();
    CHECK(live.isWaiting());
    CHECK(live.shown().value().board == stale.board);
}

TEST_CASE_FIXTURE(Page, "the editor keeps what is typed, and rates it once it is a board") {
    open(someBoard);
    CHECK(solver().texts() == TypedTiles{"2", "4"});
    solver().choose(15);
    solver().choose(16);
    solver().enter("1024");
    CHECK(solver().chosen() == 0);
    solver().type(4, "7");
    settle();
    CHECK(solver().mistake().has_value());
    CHECK_FALSE(solver().board().has_value());
    CHECK(pending.empty());

    open("nonsense");
    CHECK(solver().texts()[4] == "7");
    solver().type(4, "8");
    settle();
    CHECK_FALSE(solver().refusal().has_value());
    CHECK(pending.at(0).board == boardOf("120030000000000a"));

    solver().clear();
    settle();
    CHECK_FALSE(solver().mistake().has_value());
    CHECK(pending.empty());
}

TEST_CASE_FIXTURE(Page, "Solve says when a paste was taken for exponents, until the next edit or paste") {
    open("2 4 0 0\n0 8 0 0\n0 0 0 0\n0 0 0 0");
    CHECK_FALSE(solver().remark().has_value());
    open("2 4 0 0\n0 6 0 0\n0 0 0 0\n0 0 0 0");
    CHECK(solver().texts()[5] == "64");
    CHECK(solver().remark().value().code == "read.asExponents");
    solver().enter("2");
    CHECK_FALSE(solver().remark().has_value());

    open("2 4 0 0\n0 6 0 0\n0 0 0 0\n0 0 0 0");
    open("2 4 0 0\n0 8 0\n0 0 0 0\n0 0 0 0");
    CHECK(solver().refusal().has_value());
    CHECK_FALSE(solver().remark().has_value());
}

TEST_CASE_FIXTURE(Page, "a review takes its ratings in any order, a few at a time") {
    open(recordOf(1, 40));
    REQUIRE(pending.size() == 32);
    while (pending.size() > 1) {
        answer(pending.back());
    }
    CHECK(rated() == 0);
    answer(pending[0]);
    CHECK(rated() == 32);
    CHECK(pending.size() == 9);
    answerAll();
    CHECK(rated() == 41);
}

TEST_CASE_FIXTURE(Page, "a review that is cancelled or left withdraws its requests, and goes on where it was") {
    open(recordOf(1, 40));
    answer(pending[0]);
    const RatingRequest stale = pending[0];
    analysis.toggleReview();
    settle();
    CHECK(pending.empty());

    analysis.toggleReview();
    settle();
    answer(stale);
    CHECK(rated() == 1);
    CHECK(pending.at(0).board == gameOf(1, 1).board());

    open(someBoard);
    analysis.leave(Mode::Review);
    CHECK(analysis.mode() == Mode::Solve);
    CHECK(pending.size() == 1);
}

TEST_CASE_FIXTURE(Page, "a review rates what it can before a failure, and does not ask in circles") {
    open(recordOf(1, 5));
    SUBCASE("no rating") {
        fail(pending[3]);
    }
    SUBCASE("a rating that cannot be that board's") {
        analysis.receive(pending[3].id, Rating{});
    }
    answerAll();
    CHECK(rated() == 3);
    CHECK_FALSE(analysis.isReviewRunning());

    analysis.followEngine(false);
    settle();
    CHECK(analysis.isReviewRunning());
    CHECK(pending.empty());
    analysis.followEngine(true);
    settle();
    fail(pending.at(0));
    analysis.toggleReview();
    answerAll();
    CHECK(rated() == 6);
}

TEST_CASE_FIXTURE(Page, "the cursor steps by move and by fault, and finds the worst unless the player has moved it") {
    using enum ReviewStep;
    open(recordOf(1, 10), ReviewSource::Played);
    std::size_t expected = 4;
    SUBCASE("left alone") {}
    SUBCASE("moved") {
        reviewer().goTo(expected = 2);
    }
    const Replay replay = reviewer().review().replay();
    for (std::size_t position = 0; position <= 10; ++position) {
        answer(pending.at(0), position == 4 ? std::optional(replay.steps[4].direction) : std::nullopt);
    }
    CHECK(reviewer().cursor() == expected);

    const auto destinations = [&](std::size_t from) {
        reviewer().goTo(from);
        return std::array{reviewer().destination(BackToFault), reviewer().destination(Back),
                          reviewer().destination(Forward), reviewer().destination(ForwardToFault)};
    };
    CHECK(destinations(0) == std::array<std::size_t, 4>{0, 0, 1, 4});
    CHECK(destinations(4) == std::array<std::size_t, 4>{4, 3, 5, 4});
    CHECK(destinations(99) == std::array<std::size_t, 4>{4, 9, 10, 10});
}

TEST_CASE_FIXTURE(Page, "a game's review outlasts the reviews of any number of practice games") {
    open(recordOf(1, 10), ReviewSource::Played);
    answerAll();
    reviewer().goTo(7);
    for (Seed seed = 0; seed < 9; ++seed) {
        open(recordOf(seed, 2, boardOf(someBoard)), ReviewSource::Played);
    }
    REQUIRE(analysis.keptReviews().size() == 4);

    SUBCASE("chosen from the list") {
        analysis.reopenReview(analysis.keptReviews().back().id());
        settle();
    }
    SUBCASE("reviewed again") {
        open(recordOf(1, 10), ReviewSource::Played);
    }
    CHECK(reviewer().cursor() == 7);
    CHECK(rated() == 11);
    CHECK(pending.empty());
}

TEST_CASE_FIXTURE(Page, "a game that has gone on needs only its new positions rated") {
    open(recordOf(1, 10));
    answerAll();
    open(recordOf(1, 13));
    CHECK(pending.size() == 3);
    CHECK(analysis.keptReviews().size() == 1);
    open(recordOf(1, 5));
    CHECK(analysis.keptReviews().size() == 2);
}

TEST_CASE_FIXTURE(Page, "autoplay keeps its pace, and asks for one move at a time") {
    Autoplay& autoplay = *analysis.autoplay();
    const auto wake = [&](double now) {
        autoplay.wake(now);
        settle();
    };
    autoplay.choosePlayer("corner");
    autoplay.toggle();
    settle();
    wake(5000);
    CHECK(game.searchPlayer() == "corner");
    CHECK_FALSE(wakeAt.has_value());

    game.receiveAdvice(game.awaitedSearch(), std::nullopt);
    wake(5249);
    CHECK(game.awaitedSearch() == 0);
    CHECK(wakeAt == 5250);
    autoplay.setInterval(1000);
    settle();
    CHECK(wakeAt == 6000);

    SUBCASE("a dialog opens") {
        game.setPaused(PauseReason::Dialog, true);
    }
    SUBCASE("the player takes over") {
        autoplay.close();
    }
    SUBCASE("the engine fails") {
        analysis.followEngine(false);
    }
    settle();
    wake(9000);
    CHECK_FALSE(wakeAt.has_value());
    CHECK(game.awaitedSearch() == 0);
}

TEST_CASE_FIXTURE(Page, "Step makes one move, and the quick player needs no engine") {
    Autoplay& autoplay = *analysis.autoplay();
    analysis.followEngine(false);
    CHECK_FALSE(autoplay.canStep());
    autoplay.choosePlayer("quick");
    autoplay.toggle();
    settle();
    autoplay.step(0);
    settle();
    game.receiveAdvice(game.awaitedSearch(), std::nullopt);
    settle();
    CHECK(game.game().moves() == 1);
    CHECK_FALSE(wakeAt.has_value());
}

TEST_CASE_FIXTURE(Page, "autoplay waits for Play, which alone replaces a finished game") {
    Autoplay& autoplay = *analysis.autoplay();
    autoplay.open();
    settle();
    CHECK_FALSE(game.isAutoplaying());

    lose();
    autoplay.open();
    autoplay.step(0);
    settle();
    game.setPaused(PauseReason::Host, true);
    settle();
    autoplay.toggle();
    settle();
    CHECK(game.game().isOver());

    game.setPaused(PauseReason::Host, false);
    settle();
    autoplay.toggle();
    settle();
    CHECK(game.game().moves() == 0);
    CHECK(game.isAutoplaying());
}

TEST_CASE("another effort has every board on show rated again, and a review keeps its cursor") {
    Page page;
    page.analysis.showLiveRating(true);
    page.open(recordOf(1, 5));
    page.answerAll();
    page.analysis.reviewer()->goTo(3);
    page.analysis.rateAfresh();
    page.settle();
    CHECK(page.analysis.reviewer()->review().ratings().empty());
    CHECK(page.pending.size() == 1 + 6);
    page.answerAll();
    CHECK(page.analysis.reviewer()->review().isComplete());
    CHECK(page.analysis.reviewer()->cursor() == 3);
}

TEST_CASE_FIXTURE(Page, "the accuracy of a game played here is reported once, when its review is complete") {
    open(recordOf(2, 3));
    answerAll();
    CHECK(reported.empty());

    open(recordOf(1, 3), ReviewSource::Played);
    answer(pending.at(0));
    CHECK(reported.empty());
    answerAll();
    analysis.rateAfresh();
    answerAll();
    REQUIRE(reported.size() == 1);
    CHECK(reported[0].record == recordOf(1, 3));
    CHECK(reported[0].accuracy == 100);
}

TEST_CASE_FIXTURE(Page, "a host's pause withdraws every request and refuses every command, and the tools then go on") {
    analysis.showLiveRating(true);
    open(recordOf(1, 5));
    const RatingRequest stale = pending.back();
    pauseByHost(true);
    CHECK(pending.empty());

    answer(stale);
    open(someBoard);
    open("nonsense");
    analysis.openLink(recordOf(2, 5), true);
    analysis.solveGame();
    analysis.playBack();
    analysis.toggleReview();
    analysis.setGuided(true);
    analysis.showLiveRating(false);
    analysis.tell<&Analysis::reviewer, &Reviewer::goTo>(3);
    analysis.tell<&Analysis::autoplay, &Autoplay::toggle>();
    settle();
    CHECK(pending.empty());
    CHECK(reviewer().cursor() == 0);
    CHECK(analysis.guidedPlay() == nullptr);
    CHECK_FALSE(game.isAutoplaying());

    pauseByHost(false);
    CHECK(pending.size() == 1 + 6);
    answerAll();
    CHECK(rated() == 6);
}
