#include "coach/analysis/autoplay.hpp"

namespace twenty48 {

using enum Order::Kind;

void Autoplay::close() {
    open_ = false;
    orders_.push_back({.kind = SetAutoplay, .on = false});
}

void Autoplay::toggle() {
    if (canToggle()) {
        if (game_.phase == Phase::Over) {
            orders_.push_back({.kind = NewGame});
        }
        orders_.push_back({.kind = SetAutoplay, .on = !isRunning()});
    }
}

void Autoplay::step(double now) {
    if (canStep()) {
        orders_.push_back({.kind = SetAutoplay, .on = false});
        move(now);
    }
}

void Autoplay::wake(double now) {
    if (const auto due = nextMoveAt(); due && now >= *due) {
        move(now);
    }
}

std::optional<double> Autoplay::nextMoveAt() const {
    if (!isRunning() || !canStep() || game_.searching) {
        return std::nullopt;
    }
    return lastMoveAt_ ? *lastMoveAt_ + interval_ : 0;
}

void Autoplay::move(double now) {
    lastMoveAt_ = now;
    orders_.push_back({.kind = AutoplayMove, .text = player_});
    // The game will say so too. Until then, no second move is due.
    game_.searching = true;
}

} // namespace twenty48
