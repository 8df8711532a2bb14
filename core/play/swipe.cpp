#include "play/swipe.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace twenty48 {
namespace {

// Just over the distance that a finger wanders during a tap.
constexpr float shortestSwipe = 16;
constexpr float shortestStride = 5;
// A finger must slow down to turn, so one that is still gaining speed this far out is in no hook.
constexpr float flickLength = 28;
constexpr float flickSpeedGain = 1.1F;
// Longer than a hook, at any speed.
constexpr float sureLength = 44;
// The most sideways travel, as a share of forward travel, that leaves a direction clear: 35 degrees.
constexpr float clearSlant = 0.7F;

struct Travel {
    Direction direction;
    float forward;
    float sideways;

    bool isClear() const { return sideways <= clearSlant * forward; }
};

Travel travelBetween(SwipeRecognizer::Sample from, SwipeRecognizer::Sample to) {
    const float right = to.x - from.x;
    const float down = to.y - from.y;
    if (std::abs(right) > std::abs(down)) {
        return {right > 0 ? Direction::Right : Direction::Left, std::abs(right), std::abs(down)};
    }
    return {down > 0 ? Direction::Down : Direction::Up, std::abs(down), std::abs(right)};
}

} // namespace

void SwipeRecognizer::begin(Sample sample) {
    origin_ = strideStart_ = sample;
    lastSpeed_ = 0;
}

std::optional<Direction> SwipeRecognizer::moveTo(Sample sample) {
    const Travel stride = travelBetween(strideStart_, sample);
    if (!origin_ || stride.forward < shortestStride) {
        return std::nullopt;
    }
    // Some browsers round times to a millisecond, so two samples can share one.
    const float speed = stride.forward / std::max(1.0F, static_cast<float>(sample.time - strideStart_.time));
    const bool gainsSpeed = speed > flickSpeedGain * std::exchange(lastSpeed_, speed);
    strideStart_ = sample;

    const Travel whole = travelBetween(*origin_, sample);
    const bool holdsCourse = whole.isClear() && stride.isClear() && stride.direction == whole.direction;
    if (!holdsCourse || whole.forward < (gainsSpeed ? flickLength : sureLength)) {
        return std::nullopt;
    }
    cancel();
    return whole.direction;
}

std::optional<Direction> SwipeRecognizer::end(Sample sample) {
    if (!origin_) {
        return std::nullopt;
    }
    const Travel whole = travelBetween(*origin_, sample);
    cancel();
    if (whole.forward < shortestSwipe || whole.forward - whole.sideways < 1) {
        return std::nullopt;
    }
    return whole.direction;
}

} // namespace twenty48
