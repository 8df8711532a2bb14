#include "view/layout.hpp"

#include <cmath>

namespace twenty48::view {

// The stylesheet gives the HTML board the same proportions, and a browser rounds a table's gaps down.
BoardLayout::BoardLayout(int sidePixels)
    : side(static_cast<float>(sidePixels)), gap(std::floor(side * 0.024F)), pitch((side - gap) / boardSide),
      tile(std::round(pitch - gap)), tileRadius(side * 0.032F) {}

float BoardLayout::offset(float columnOrRow) const {
    return std::round(gap + (columnOrRow * pitch));
}

float BoardLayout::numberHeight(int digits) const {
    constexpr std::array shareOfTile{0.60F, 0.60F, 0.47F, 0.355F, 0.29F, 0.25F};
    return std::max(1.0F, std::round(tile * shareOfTile[digits - 1]));
}

} // namespace twenty48::view
