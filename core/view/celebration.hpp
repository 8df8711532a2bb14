#pragma once

#include "rules/board.hpp"

#include <vector>

namespace twenty48::view {

// An outline that spreads from a tile. At scale 1 it is the tile's own.
struct Ripple {
    int cell = 0;
    float scale = 1;
    float opacity = 1;
};

// A scrap of paper in a tile's colour, placed and measured in cells, as a Sprite is.
struct Confetto {
    Exponent colour = 1;
    float column = 0;
    float row = 0;
    float length = 0;
    float width = 0;
    // In radians.
    float angle = 0;
    float opacity = 1;
};

// What is painted over the tiles at one instant.
struct Festivity {
    std::vector<Ripple> ripples;
    std::vector<Confetto> confetti;
    // From 0 to 1: how golden the board is between its tiles, and along its edge.
    float glow = 0;
    float edgeGlow = 0;
};

// A pure function of the time, in milliseconds, since the move that earned it. The default is none.
class Celebration {
public:
    // Ripples and confetti over the whole board.
    static Celebration win(int cell);
    // One ripple, and from 64 up a pinch of confetti that grows with the tile.
    static Celebration largestTile(int cell, Exponent exponent);
    // The board's edge glows for a moment.
    static Celebration bestScore();

    float duration() const { return duration_; }
    void addTo(Festivity& festivity, float elapsed) const;

private:
    Confetto confetto(int index, float progress) const;

    float duration_ = 0;
    int cell_ = 0;
    int ripples_ = 0;
    int confetti_ = 0;
    bool fillsBoard_ = false;
    bool glows_ = false;
};

} // namespace twenty48::view
