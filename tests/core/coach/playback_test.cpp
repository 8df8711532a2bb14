#include "coach/page.hpp"

using namespace twenty48;
using namespace twenty48::test;

TEST_CASE("playback keeps its pace, stops at the end, and starts again") {
    Playback playback(3, 250);
    CHECK_FALSE(playback.nextMoveAt().has_value());
    playback.toggle();
    playback.wake(1000);
    playback.wake(1249);
    CHECK(playback.position() == 0);
    playback.wake(1260);
    CHECK(playback.position() == 1);
    CHECK(playback.slides());
    CHECK(playback.nextMoveAt() == 1500);

    playback.setInterval(33);
    playback.wake(9000);
    CHECK(playback.position() == 2);
    CHECK_FALSE(playback.slides());
    CHECK(playback.nextMoveAt() == 9033);
    playback.wake(9033);
    CHECK_FALSE(playback.isRunning());

    playback.toggle();
    CHECK(playback.position() == 0);
    CHECK(playback.isRunning());
}

TEST_CASE("stepping pauses playback, and stays within the game") {
    Playback playback(3, 250);
    playback.toggle();
    playback.stepBack();
    CHECK_FALSE(playback.isRunning());
    CHECK(playback.position() == 0);
    playback.stepForward();
    CHECK(playback.slides());
    playback.goTo(99);
    CHECK(playback.position() == 3);
    CHECK_FALSE(playback.slides());

    Playback empty(0, 250);
    empty.toggle();
    CHECK_FALSE(empty.isRunning());
}

TEST_CASE_FIXTURE(Page, "a link opens on playback, which needs no engine and marks no game") {
    analysis.followEngine(false);
    analysis.openLink("https://example.org/#replay=" + recordOf(5, 9), true);
    for (const double now : {0, 250, 500}) {
        analysis.wake(now);
        settle();
    }
    REQUIRE(analysis.playback() != nullptr);
    CHECK(wakeAt == 750);
    CHECK(pending.empty());
    CHECK_FALSE(isAssisted());

    pauseByHost(true);
    analysis.wake(750);
    CHECK_FALSE(wakeAt.has_value());
    pauseByHost(false);
    CHECK(analysis.playback()->position() == 2);

    SUBCASE("closing it returns to the game") {
        leave();
        CHECK(analysis.mode() == Mode::None);
        CHECK_FALSE(wakeAt.has_value());
    }
    SUBCASE("its review begins where it stopped") {
        analysis.reviewPlayback();
        settle();
        CHECK(reviewer().cursor() == 2);
        CHECK(pending.size() == 10);
    }
}

TEST_CASE_FIXTURE(Page, "playback from a review starts at the beginning, and returns to it") {
    open(recordOf(1, 9));
    reviewer().goTo(7);
    analysis.playBack();
    settle();
    CHECK(analysis.playback()->position() == 0);
    CHECK(pending.empty());
    leave();
    CHECK(reviewer().cursor() == 7);
    CHECK(pending.size() == 10);
}
