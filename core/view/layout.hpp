#pragma once

#include "rules/board.hpp"

namespace twenty48::view {

// Where things stand on a square board, in device pixels. At rest every edge is on a whole pixel.
struct BoardLayout {
    explicit BoardLayout(int sidePixels);

    // The left edge of a column or the top of a row, which may lie between two while a tile slides.
    float offset(float columnOrRow) const;
    // The font height at which a number of this many digits fits a tile.
    float numberHeight(int digits) const;

    float side;
    float gap;
    // From one column to the next, which need not be whole.
    float pitch;
    float tile;
    float tileRadius;
};

} // namespace twenty48::view
