#include "paint/board_painter.hpp"

#include "view/layout.hpp"

#include <cfloat>
#include <cmath>

namespace twenty48::paint {
namespace {

using view::BoardLayout;

constexpr view::Colour gold = 0xffc933;
// Just past the last crossing of gutters. The arrow in index.html is the same.
constexpr float arrowReach = 0.27F;

ImVec2 rounded(ImVec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

ImVec2 centreOf(const BoardLayout& layout, float column, float row) {
    return {layout.offset(column) + (layout.tile / 2), layout.offset(row) + (layout.tile / 2)};
}

// Here and in paintTile, next to nothing is painted twice: filling pixels is most of a slow device's work.
void paintEmptyCells(ImDrawList& list, const BoardLayout& layout, std::span<const view::Sprite> sprites, ImU32 colour) {
    for (int row = 0; row < boardSide; ++row) {
        for (int column = 0; column < boardSide; ++column) {
            const ImVec2 cell{static_cast<float>(column), static_cast<float>(row)};
            const auto covers = [cell](const view::Sprite& sprite) {
                return sprite.column == cell.x && sprite.row == cell.y && sprite.scale >= 1;
            };
            if (std::ranges::none_of(sprites, covers)) {
                const ImVec2 corner{layout.offset(cell.x), layout.offset(cell.y)};
                list.AddRectFilled(corner, corner + ImVec2{layout.tile, layout.tile}, colour, layout.tileRadius);
            }
        }
    }
}

void paintNumber(ImDrawList& list, const ImFont& font, float scale, ImVec2 centre, const std::string& number,
                 ImU32 colour) {
    const float height = font.FontSize * scale;
    const ImFontGlyph& zero = *font.FindGlyph('0');
    const ImVec2 middle{font.CalcTextSizeA(height, FLT_MAX, 0, number.c_str()).x / 2, (zero.Y0 + zero.Y1) * scale / 2};
    list.AddText(&font, height, rounded(centre - middle), colour, number.c_str());
}

// A tile is a face on a darker lip, like a key. From 2048 up it has a rim too.
void paintTile(ImDrawList& list, const Surface& surface, const BoardLayout& layout, const view::Sprite& sprite,
               const view::Palette& palette) {
    const view::TileColours colours = palette.tile(sprite.exponent);
    const ImVec2 half = ImVec2{layout.tile, layout.tile} / 2;
    const ImVec2 centre = centreOf(layout, sprite.column, sprite.row);
    const ImVec2 topLeft = centre - (half * sprite.scale);
    const ImVec2 bottomRight = centre + (half * sprite.scale);
    const ImVec2 lip{0, std::round(layout.tile * 0.055F) * sprite.scale};
    const float radius = layout.tileRadius * sprite.scale;

    list.AddRectFilled({topLeft.x, bottomRight.y - lip.y - (2 * radius)}, bottomRight, toImGui(colours.lip()), radius);
    list.AddRectFilled(topLeft, bottomRight - lip, toImGui(colours.face), radius);
    if (sprite.exponent >= winningExponent) {
        // On whole pixels at rest, as a border in the stylesheet is.
        const float thickness = std::max(1.0F, std::floor(layout.tile * 0.014F));
        const float depth = (std::round(layout.tile * 0.036F) + ((thickness - 1) / 2)) * sprite.scale;
        const ImVec2 inset{depth, depth};
        list.AddRect(topLeft + inset, bottomRight - lip - inset, toImGui(palette.rim(sprite.exponent)), radius - depth,
                     0, thickness);
    }

    const std::string number = std::to_string(tileValue(sprite.exponent));
    const ImFont& font = surface.font(layout.numberHeight(static_cast<int>(number.size())));
    paintNumber(list, font, sprite.scale, centre - (lip / 2), number, toImGui(colours.number));
}

void paintFestivity(ImDrawList& list, const BoardLayout& layout, const view::Festivity& festivity,
                    const view::Palette& palette) {
    // Its outer half falls off the canvas.
    list.AddRect({0, 0}, {layout.side, layout.side}, toImGui(gold, festivity.edgeGlow), layout.tileRadius + layout.gap,
                 0, layout.gap * 1.2F);
    for (const view::Ripple& ripple : festivity.ripples) {
        const int row = ripple.cell / boardSide;
        const ImVec2 centre = centreOf(layout, static_cast<float>(ripple.cell % boardSide), static_cast<float>(row));
        const ImVec2 half = ImVec2{layout.tile, layout.tile} * (ripple.scale / 2);
        list.AddRect(centre - half, centre + half, toImGui(gold, ripple.opacity),
                     layout.tileRadius * ripple.scale * ripple.scale, 0, layout.tile * 0.05F);
    }
    for (const view::Confetto& scrap : festivity.confetti) {
        const ImVec2 centre = centreOf(layout, scrap.column, scrap.row);
        const ImVec2 unit = ImVec2{std::cos(scrap.angle), std::sin(scrap.angle)} * (layout.tile / 2);
        const ImVec2 along = unit * scrap.length;
        const ImVec2 across = ImVec2{-unit.y, unit.x} * scrap.width;
        list.AddQuadFilled(centre - along - across, centre + along - across, centre + along + across,
                           centre - along + across, toImGui(palette.tile(scrap.colour).face, scrap.opacity));
    }
}

// It is thinner than the middle gutter, along which it runs, and its head lies where four corners meet, so it covers
// no number. `tail` and `tip` are shares of the side from the centre.
void paintMarker(ImDrawList& list, float side, Marker marker, float tail, float tip, const view::Palette& palette) {
    const view::Step step = view::stepOf(marker.direction);
    const Arrow arrow{.tip = (ImVec2{0.5F, 0.5F} + (ImVec2{step.x, step.y} * tip)) * side,
                      .direction = marker.direction,
                      .length = (tip - tail) * side,
                      .thickness = side * 0.012F,
                      .barb = 3.5F};
    paintArrow(list, arrow, toImGui(palette.paper), side * 0.006F);
    paintArrow(list, arrow, toImGui(marker.colour));
}

} // namespace

void paintArrow(ImDrawList& list, const Arrow& arrow, ImU32 colour, float outset) {
    const view::Step step = view::stepOf(arrow.direction);
    const ImVec2 along{step.x, step.y};
    const ImVec2 across{-step.y, step.x};
    const float barb = arrow.thickness * arrow.barb;
    const float radius = (arrow.thickness / 2) + outset;
    list.AddCircleFilled(arrow.tip, radius, colour);
    for (const ImVec2 stroke : {along * arrow.length, (along + across) * barb, (along - across) * barb}) {
        // Not AddLine, which shifts its ends by half a pixel.
        const std::array ends{arrow.tip, arrow.tip - stroke};
        list.AddPolyline(ends.data(), ends.size(), colour, ImDrawFlags_None, radius * 2);
        list.AddCircleFilled(ends[1], radius, colour);
    }
}

void paintBoard(Surface& surface, int side, const view::Picture& picture, const view::Palette& palette,
                std::span<const Marker> markers) {
    const BoardLayout layout(side);
    std::array<float, 6> fontHeights{};
    for (int digits = 1; float& height : fontHeights) {
        height = layout.numberHeight(digits++);
    }

    surface.beginFrame({layout.side, layout.side}, fontHeights);
    ImDrawList& list = surface.list();
    paintEmptyCells(list, layout, picture.sprites, toImGui(palette.emptyCell));
    for (const view::Sprite& sprite : picture.sprites) {
        paintTile(list, surface, layout, sprite, palette);
    }
    paintFestivity(list, layout, picture.festivity, palette);
    if (picture.arrow) {
        const float tip = arrowReach * picture.arrowProgress;
        paintMarker(list, layout.side, {*picture.arrow, palette.accent}, -0.244F, tip, palette);
    }
    for (const Marker marker : markers) {
        paintMarker(list, layout.side, marker, 0.025F, arrowReach, palette);
    }
    surface.endFrame(toImGui(view::mix(palette.board, gold, picture.festivity.glow)));
}

} // namespace twenty48::paint
