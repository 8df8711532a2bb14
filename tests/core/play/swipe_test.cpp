#include "play/swipe.hpp"

#include <doctest/doctest.h>

using namespace twenty48;

TEST_CASE("a swipe") {
    SwipeRecognizer swipe;
    swipe.begin(100, 100);

    SUBCASE("fires once, as soon as it is clear") {
        CHECK_FALSE(swipe.moveTo(90, 101));
        CHECK(swipe.moveTo(83, 102) == Direction::Left);
        CHECK_FALSE(swipe.moveTo(83, 300));
        CHECK_FALSE(swipe.end(83, 300));
    }
    SUBCASE("waits while it is diagonal") {
        CHECK_FALSE(swipe.moveTo(130, 128));
        CHECK(swipe.moveTo(132, 150) == Direction::Down);
    }
    SUBCASE("takes the longer axis when it ends") {
        CHECK_FALSE(swipe.moveTo(130, 65));
        CHECK(swipe.end(130, 65) == Direction::Up);
    }
    SUBCASE("is not a tap") {
        CHECK_FALSE(swipe.end(110, 96));
        CHECK_FALSE(swipe.moveTo(300, 100));
    }
    SUBCASE("can be cancelled") {
        swipe.cancel();
        CHECK_FALSE(swipe.end(300, 100));
    }
}
