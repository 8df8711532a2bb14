#include "play/fingers.hpp"
#include "support.hpp"

using namespace twenty48;

namespace {

// Each step is a frame of a 60 Hz screen.
struct Screen {
    Fingers fingers;
    std::string swipes;
    double time = 0;

    void note(const std::optional<Fingers::Swipe>& swipe) {
        swipes += swipe ? std::to_string(swipe->finger) + std::string(nameOf(swipe->direction)) + " " : "";
    }
    void land(int id, float x, float y) { note(fingers.land(id, {x, y, time += 16})); }
    void move(int id, float x, float y) { note(fingers.move(id, {x, y, time += 16})); }
    void lift(int id, float x, float y) { note(fingers.lift(id, {x, y, time += 16})); }
};

} // namespace

TEST_CASE("a resting thumb neither stops another finger's swipes nor makes one, however it drifts") {
    Screen screen;
    screen.land(1, 5, 400);
    screen.time += 1000;
    for (const float drift : {6.0F, 12.0F, 18.0F, 24.0F}) {
        screen.land(2, 200, 200);
        screen.move(1, 5, 400 + drift);
        for (const float x : {220.0F, 250.0F, 280.0F}) {
            screen.move(2, x, 200);
        }
        screen.lift(2, 280, 200);
    }
    screen.lift(1, 5, 424);
    CHECK(screen.swipes == "2right 2right 2right 2right ");
}

TEST_CASE("two thumbs that overlap both move, in order, also when the first swipe is short") {
    for (const float length : {20.0F, 80.0F}) {
        Screen screen;
        screen.land(1, 100, 300);
        screen.move(1, 100 - length, 300);
        screen.land(2, 300, 300);
        screen.move(1, 90 - length, 300);
        screen.move(2, 300, 340);
        screen.move(2, 300, 380);
        screen.lift(1, 90 - length, 300);
        screen.lift(2, 300, 380);
        CHECK(screen.swipes == "1left 2down ");
    }
}

TEST_CASE("a pinch moves nothing, slow or fast, in or out") {
    for (const float step : {-40.0F, -4.0F, 4.0F, 15.0F, 60.0F}) {
        Screen screen;
        screen.land(1, 300, 300);
        screen.land(2, 900, 300);
        for (int frame = 1; frame <= 6; ++frame) {
            screen.move(1, 300 - (step * static_cast<float>(frame)), 300);
            screen.move(2, 900 + (step * static_cast<float>(frame)), 300);
        }
        screen.lift(1, 300 - (6 * step), 300);
        screen.lift(2, 900 + (6 * step), 300);
        CHECK(screen.swipes.empty());
    }
}
