#include "view/scene.hpp"

#include <limits>
#include <utility>

namespace twenty48::view {

float Scene::Stopwatch::elapsedAt(double now) {
    // Input arrives, on average, half a frame before the frame that shows it.
    constexpr double headStart = 8;
    if (!std::exchange(running_, true)) {
        lastLap_ = now - headStart - start_;
        start_ = now - headStart;
    }
    return static_cast<float>(now - start_);
}

bool Scene::follow(const Events& events, const Controller& controller) {
    autoplaying_ = controller.isAutoplaying();
    arrow_ = controller.hint();
    if (events.hinted) {
        arrowWatch_.restart();
    }

    const Board& board = controller.game().board();
    if (events.turn) {
        lastTurn_ = *events.turn;
        motion_ = Motion::playing(lastTurn_);
    } else if (events.direction) {
        motion_ = Motion::blocked(board, *events.direction);
    } else if (events.undone) {
        motion_ = Motion::rewinding(lastTurn_);
    } else if (events.newGame) {
        motion_ = Motion::appearing(board);
    } else {
        return events.hinted;
    }
    motionWatch_.restart();
    return true;
}

Picture Scene::pictureAt(double nowMilliseconds, bool reducedMotion) {
    constexpr float arrowTime = 180;
    constexpr float forever = std::numeric_limits<float>::max();
    // Slides that are cut short this soon, one after another, would only jitter.
    constexpr double shortestAnimatedLap = 70;
    const float sinceEvent = motionWatch_.elapsedAt(nowMilliseconds);
    const bool hurried = autoplaying_ && motionWatch_.lastLap() < shortestAnimatedLap;
    const float motionElapsed = reducedMotion || hurried ? forever : sinceEvent;
    const float arrowElapsed = reducedMotion || !arrow_ ? forever : arrowWatch_.elapsedAt(nowMilliseconds);
    return {.sprites = motion_.spritesAt(motionElapsed),
            .arrow = arrow_,
            .arrowProgress = easeOut(arrowElapsed / arrowTime),
            .needsAnotherFrame = motionElapsed < motion_.duration() || arrowElapsed < arrowTime};
}

} // namespace twenty48::view
