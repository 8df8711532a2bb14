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
    celebrate(cue);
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

void Scene::celebrate(const Cue& cue) {
    if (cue.newGame || cue.undone) {
        parties_.clear();
    }
    if (cue.newBest) {
        parties_.push_back({Celebration::bestScore()});
    }
    if (cue.won || cue.newLargest) {
        const auto cell = static_cast<int>(std::ranges::max_element(board_.cells) - board_.cells.begin());
        parties_.push_back({cue.won ? Celebration::win(cell) : Celebration::largestTile(cell, board_.largest())});
    }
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

    Festivity festivity;
    for (auto party = parties_.begin(); party != parties_.end();) {
        const float elapsed = reducedMotion ? forever : party->watch.elapsedAt(nowMilliseconds);
        party->celebration.addTo(festivity, elapsed);
        party = elapsed < party->celebration.duration() ? party + 1 : parties_.erase(party);
    }
    return {.sprites = motion_.spritesAt(motionElapsed),
            .arrow = arrow_,
            .arrowProgress = easeOut(arrowElapsed / arrowTime),
            .festivity = std::move(festivity),
            .needsAnotherFrame = motionElapsed < motion_.duration() || arrowElapsed < arrowTime || !parties_.empty()};
}

} // namespace twenty48::view
