#include "play/fingers.hpp"

#include <algorithm>
#include <cmath>

namespace twenty48 {
namespace {

// In CSS pixels: more than a resting thumb rolls.
constexpr float stir = 10;
// In milliseconds. A finger that has been down for longer is resting.
constexpr double slowestSwipe = 400;

} // namespace

bool Fingers::Finger::hasMoved() const {
    return std::max(std::abs(last.x - origin.x), std::abs(last.y - origin.y)) >= stir;
}

std::optional<Fingers::Swipe> Fingers::land(int id, Sample sample) {
    cancel(id);
    std::optional<Swipe> earlier;
    const auto moving = std::ranges::find_if(fingers_, [&](const Finger& finger) {
        return finger.due ||
               (sample.time - finger.origin.time < slowestSwipe && SwipeRecognizer(finger.recognizer).end(finger.last));
    });
    if (moving != fingers_.end()) {
        earlier = lift(moving->id, moving->last);
    }
    fingers_.push_back({.id = id, .origin = sample, .last = sample});
    restartAll();
    return earlier;
}

std::optional<Fingers::Swipe> Fingers::move(int id, Sample sample) {
    const auto finger = std::ranges::find(fingers_, id, &Finger::id);
    if (finger == fingers_.end()) {
        return std::nullopt;
    }
    finger->last = sample;
    if (std::ranges::count_if(fingers_, &Finger::hasMoved) > 1) {
        std::erase_if(fingers_, [](const Finger& each) { return each.hasMoved(); });
        return std::nullopt;
    }
    const bool hasWaited = finger->due.has_value();
    if (!hasWaited) {
        finger->due = finger->recognizer.moveTo(sample);
    }
    return finger->due && (hasWaited || fingers_.size() == 1) ? finish(id, finger->due) : std::nullopt;
}

std::optional<Fingers::Swipe> Fingers::lift(int id, Sample sample) {
    const auto finger = std::ranges::find(fingers_, id, &Finger::id);
    if (finger == fingers_.end()) {
        return std::nullopt;
    }
    return finish(id, finger->due ? finger->due : finger->recognizer.end(sample));
}

void Fingers::cancel(int id) {
    std::erase_if(fingers_, [id](const Finger& finger) { return finger.id == id; });
}

std::optional<Fingers::Swipe> Fingers::finish(int id, std::optional<Direction> direction) {
    cancel(id);
    if (!direction) {
        return std::nullopt;
    }
    restartAll();
    return Swipe{id, *direction};
}

void Fingers::restartAll() {
    for (Finger& finger : fingers_) {
        finger.origin = finger.last;
        finger.recognizer.begin(finger.last);
    }
}

} // namespace twenty48
