#pragma once

// The stretch of a game that its chart shows.

#include <algorithm>
#include <cstddef>

namespace twenty48 {

class ChartWindow {
public:
    // Few enough for a finger to pick one.
    static constexpr std::size_t fewestMoves = 40;

    explicit ChartWindow(std::size_t moves) : moves_(moves), length_(moves) {}

    // Both put the cursor in the middle.
    void zoomIn(std::size_t cursor) { show(std::max(length_ / factor, fewestMoves), cursor); }
    void zoomOut(std::size_t cursor) { show(length_ * (factor + 1) > moves_ ? moves_ : length_ * factor, cursor); }
    // It stays put while the cursor is within it, or it would run from a finger that drags.
    void follow(std::size_t cursor) {
        if (cursor < first() || cursor > last()) {
            show(length_, cursor);
        }
    }

    std::size_t first() const { return first_; }
    std::size_t last() const { return first_ + length_; }
    bool canZoomIn() const { return length_ > fewestMoves; }
    bool canZoomOut() const { return length_ < moves_; }

private:
    static constexpr std::size_t factor = 3;

    void show(std::size_t length, std::size_t cursor) {
        length_ = std::min(length, moves_);
        first_ = std::min(cursor - std::min(cursor, length_ / 2), moves_ - length_);
    }

    std::size_t moves_;
    std::size_t first_ = 0;
    std::size_t length_;
};

} // namespace twenty48
