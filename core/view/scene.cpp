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

bool Scene::follow(const Cue& cue) {
    autoplaying_ = cue.autoplaying;
    const bool arrowChanged = std::exchange(arrow_, cue.hint) != cue.hint || cue.hinted;
    if (cue.hinted) {
        arrowWatch_.restart();
    }
    const std::optional<Motion> motion = motionFor(cue);
    board_ = cue.board;
    if (motion) {
        motion_ = *motion;
        motionWatch_.restart();
    }
    return motion || arrowChanged;
}

std::optional<Motion> Scene::motionFor(const Cue& cue) {
    if (cue.moved) {
        const Spawn spawn{.cell = cue.spawnCell, .exponent = cue.board.cells[cue.spawnCell]};
        lastTurn_ = Turn{.before = board_, .slide = slide(board_, *cue.moved), .spawn = spawn};
        return Motion::playing(*lastTurn_);
    }
    if (cue.blocked) {
        return Motion::blocked(cue.board, *cue.blocked);
    }
    // The move that is undone may have been made before the scene began to follow.
    if (cue.undone && lastTurn_ && lastTurn_->before == cue.board) {
        return Motion::rewinding(*lastTurn_);
    }
    if (cue.newGame) {
        return Motion::appearing(cue.board);
    }
    return cue.board == board_ ? std::nullopt : std::optional(Motion::still(cue.board));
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
