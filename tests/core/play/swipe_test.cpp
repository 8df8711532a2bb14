#include "play/swipe.hpp"

#include <doctest/doctest.h>

using namespace twenty48;

TEST_CASE("a swipe") {
    SwipeRecognizer swipe;
    swipe.begin({100, 100, 0});

    SUBCASE("that is a flick fires early, and once") {
        CHECK_FALSE(swipe.moveTo({90, 101, 16}));
        CHECK(swipe.moveTo({70, 102, 32}) == Direction::Left);
        CHECK_FALSE(swipe.moveTo({70, 300, 48}));
        CHECK_FALSE(swipe.end({70, 300, 64}));
    }
    SUBCASE("that is steady fires once it is longer than a hook") {
        CHECK_FALSE(swipe.moveTo({100, 120, 100}));
        CHECK_FALSE(swipe.moveTo({100, 140, 200}));
        CHECK(swipe.moveTo({100, 146, 230}) == Direction::Down);
    }
    SUBCASE("that hooks 26 pixels down and then goes left is left") {
        CHECK_FALSE(swipe.moveTo({100, 108, 16}));
        CHECK_FALSE(swipe.moveTo({100, 126, 32}));
        CHECK_FALSE(swipe.moveTo({80, 126, 48}));
        CHECK(swipe.moveTo({50, 126, 64}) == Direction::Left);
    }
    SUBCASE("waits while it is turning") {
        CHECK_FALSE(swipe.moveTo({100, 120, 16}));
        CHECK_FALSE(swipe.moveTo({100, 138, 32}));
        CHECK_FALSE(swipe.moveTo({80, 146, 48}));
        CHECK(swipe.moveTo({20, 146, 64}) == Direction::Left);
    }
    SUBCASE("waits while it is diagonal, and takes the longer axis when it ends") {
        CHECK_FALSE(swipe.moveTo({160, 35, 50}));
        CHECK(swipe.end({160, 35, 60}) == Direction::Up);
    }
    SUBCASE("that is short counts when it ends") {
        CHECK_FALSE(swipe.moveTo({118, 100, 30}));
        CHECK(swipe.end({118, 100, 40}) == Direction::Right);
    }
    SUBCASE("that is exactly diagonal is nothing") {
        CHECK_FALSE(swipe.end({160, 160, 50}));
    }
    SUBCASE("is not a tap") {
        CHECK_FALSE(swipe.end({110, 96, 50}));
        CHECK_FALSE(swipe.moveTo({300, 100, 60}));
    }
    SUBCASE("can be cancelled") {
        swipe.cancel();
        CHECK_FALSE(swipe.end({300, 100, 50}));
    }
}
