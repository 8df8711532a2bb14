#pragma once

#include "rules/board.hpp"

namespace twenty48::view {

// 0xRRGGBB.
using Colour = std::uint32_t;

struct TileColours {
    Colour face;
    Colour number;

    // The darker edge beneath the face.
    Colour lip() const;
};

struct Palette {
    // These two are also in the stylesheet, which paints the empty board before any C++ has loaded.
    Colour board;
    Colour emptyCell;
    Colour ink;
    Colour mutedInk;
    Colour paper;
    Colour accent;
    Colour good;
    Colour doubtful;
    Colour bad;
    Colour ruinous;
    std::array<TileColours, largestExponent> tiles;

    constexpr TileColours tile(Exponent exponent) const { return tiles[exponent - 1]; }
    // The line inside a face, which shows from 2048 up.
    Colour rim(Exponent exponent) const;
};

const Palette& palette(bool dark, bool classic = false);

// From `from` at 0 to `to` at 1.
Colour mix(Colour from, Colour to, float share);

} // namespace twenty48::view
