#include "coach/analysis/playback.hpp"

#include <algorithm>

namespace twenty48 {

void Playback::toggle() {
    if (position_ == moves_) {
        goTo(0);
    }
    running_ = !running_ && moves_ > 0;
    lastMoveAt_.reset();
}

void Playback::goTo(std::size_t position) {
    pause();
    position = std::min(position, moves_);
    if (position != position_) {
        slides_ = position == position_ + 1;
        position_ = position;
    }
}

void Playback::wake(double now) {
    // Slides that are cut shorter than this would only jitter.
    constexpr double shortestSlide = 70;
    const auto due = nextMoveAt();
    if (!due || now < *due) {
        return;
    }
    if (!lastMoveAt_) {
        lastMoveAt_ = now;
        return;
    }
    // A late timer does not slow the pace, and a long stop is not made up for.
    lastMoveAt_ = now - *due < interval_ ? *due : now;
    slides_ = interval_ >= shortestSlide;
    running_ = ++position_ < moves_;
}

std::optional<double> Playback::nextMoveAt() const {
    if (!running_) {
        return std::nullopt;
    }
    return lastMoveAt_ ? *lastMoveAt_ + interval_ : 0;
}

} // namespace twenty48
