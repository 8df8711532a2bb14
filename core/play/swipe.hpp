#pragma once

#include "rules/direction.hpp"

namespace twenty48 {

// Turns one pointer's path into at most one direction, as soon as that is clear. A thumb often sets off with a hook
// across its real direction, so the first few millimetres decide nothing unless they are a flick.
class SwipeRecognizer {
public:
    // In CSS pixels and milliseconds.
    struct Sample {
        float x = 0;
        float y = 0;
        double time = 0;
    };

    void begin(Sample sample);
    void cancel() { origin_.reset(); }
    std::optional<Direction> moveTo(Sample sample);
    // A lifted pointer has no more to say, so a short or diagonal path now goes to its longer axis.
    std::optional<Direction> end(Sample sample);

private:
    std::optional<Sample> origin_;
    // Heading and speed are measured over strides of several pixels, since single samples are noisy.
    Sample strideStart_;
    float lastSpeed_ = 0;
};

} // namespace twenty48
