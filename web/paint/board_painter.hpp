#pragma once

#include "paint/surface.hpp"
#include "view/scene.hpp"

namespace twenty48::paint {

// A short arrow from the middle of the board, of which there can be several.
struct Marker {
    Direction direction;
    view::Colour colour;
};

// One whole frame: the board, its tiles and the arrows, on a square canvas whose corners the stylesheet rounds.
void paintBoard(Surface& surface, int side, const view::Picture& picture, const view::Palette& palette,
                std::span<const Marker> markers = {});

struct Arrow {
    ImVec2 tip;
    Direction direction;
    float length;
    float thickness;
    // How far the head reaches back and out, in thicknesses.
    float barb = 1.9F;
};

// `outset` grows the arrow all round, to paint an outline beneath it.
void paintArrow(ImDrawList& list, const Arrow& arrow, ImU32 colour, float outset = 0);

} // namespace twenty48::paint
