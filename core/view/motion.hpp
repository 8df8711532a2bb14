#pragma once

#include "play/game.hpp"

#include <vector>

namespace twenty48::view {

// In milliseconds.
inline constexpr float slideTime = 105;

// A tile at one instant, placed in cells.
struct Sprite {
    Exponent exponent = 0;
    float column = 0;
    float row = 0;
    float scale = 1;

    bool operator==(const Sprite&) const = default;
};

// How the picture gets to a board that the rules have already reached. A pure function of time, in milliseconds.
class Motion {
public:
    static Motion still(const Board& board);
    static Motion appearing(const Board& board);
    static Motion playing(const Turn& turn);
    static Motion rewinding(const Turn& turn);
    // The tiles lean towards a direction that is blocked, and come back.
    static Motion blocked(const Board& board, Direction direction);

    float duration() const;
    // In painting order.
    std::vector<Sprite> spritesAt(float elapsed) const;

private:
    enum class Kind : std::uint8_t { Still, Appearing, Playing, Rewinding, Blocked };

    Motion(Kind kind, const Board& end) : kind_(kind), end_(end) {}

    std::vector<Sprite> sliding(float progress) const;
    std::vector<Sprite> playingAt(float elapsed) const;

    Kind kind_;
    Board end_;
    Turn turn_{};
    Direction direction_ = Direction::Up;
};

struct Step {
    float x;
    float y;
};

// One cell in a direction, with y downwards.
constexpr Step stepOf(Direction direction) {
    constexpr std::array<Step, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[indexOf(direction)];
}

// Starts fast, so that input shows in the very next frame. Progress is clamped to 0..1.
float easeOut(float progress);

} // namespace twenty48::view
