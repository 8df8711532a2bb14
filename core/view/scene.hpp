#pragma once

#include "play/controller.hpp"
#include "view/motion.hpp"

namespace twenty48::view {

// All that the painter needs for one frame of a board.
struct Picture {
    std::vector<Sprite> sprites;
    std::optional<Direction> arrow;
    // From 0 to 1 as the arrow comes in.
    float arrowProgress = 1;
    bool needsAnotherFrame = false;
};

// Follows the Controller's events with animation. The rules never wait for it: a new event cuts the last one short.
class Scene {
public:
    // Whether the picture has changed.
    bool follow(const Events& events, const Controller& controller);
    Picture pictureAt(double nowMilliseconds, bool reducedMotion);

private:
    // Counts from the first frame that asks, since commands carry no time.
    class Stopwatch {
    public:
        void restart() { running_ = false; }
        float elapsedAt(double now);
        // How long the run before this one lasted.
        double lastLap() const { return lastLap_; }

    private:
        bool running_ = false;
        double start_ = 0;
        double lastLap_ = 0;
    };

    bool autoplaying_ = false;
    Motion motion_ = Motion::still({});
    Stopwatch motionWatch_;
    Turn lastTurn_{};
    std::optional<Direction> arrow_;
    Stopwatch arrowWatch_;
};

} // namespace twenty48::view
