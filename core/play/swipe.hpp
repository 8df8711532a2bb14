#pragma once

#include "rules/direction.hpp"

namespace twenty48 {

// Turns one pointer's path, in CSS pixels, into at most one direction, as soon as that is clear.
class SwipeRecognizer {
public:
    void begin(float x, float y) { origin_ = Point{x, y}; }
    void cancel() { origin_.reset(); }
    std::optional<Direction> moveTo(float x, float y);
    // A lifted pointer has no more to say, so a diagonal path now goes to its longer axis.
    std::optional<Direction> end(float x, float y);

private:
    struct Point {
        float x;
        float y;
    };

    std::optional<Direction> recognize(Point point, float requiredLead);

    std::optional<Point> origin_;
};

} // namespace twenty48
