#include "play/swipe.hpp"

#include <algorithm>
#include <cmath>

namespace twenty48 {
namespace {

// Just over the distance that a finger wanders during a tap.
constexpr float shortestSwipe = 16;
// How far one axis must be ahead of the other. A straight swipe fires at once, and a slanted one later.
constexpr float clearLead = 12;

} // namespace

std::optional<Direction> SwipeRecognizer::moveTo(float x, float y) {
    return recognize({x, y}, clearLead);
}

std::optional<Direction> SwipeRecognizer::end(float x, float y) {
    const auto direction = recognize({x, y}, 1);
    cancel();
    return direction;
}

std::optional<Direction> SwipeRecognizer::recognize(Point point, float requiredLead) {
    if (!origin_) {
        return std::nullopt;
    }
    const float right = point.x - origin_->x;
    const float down = point.y - origin_->y;
    const float horizontalLead = std::abs(right) - std::abs(down);
    if (std::max(std::abs(right), std::abs(down)) < shortestSwipe || std::abs(horizontalLead) < requiredLead) {
        return std::nullopt;
    }
    cancel();
    if (horizontalLead > 0) {
        return right > 0 ? Direction::Right : Direction::Left;
    }
    return down > 0 ? Direction::Down : Direction::Up;
}

} // namespace twenty48
