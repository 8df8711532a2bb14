#include "coach/widgets.hpp"
#include "paint/board_painter.hpp"

#include <cmath>

namespace twenty48::web {
namespace {

using paint::toImGui;

void paintArrow(ImDrawList& list, Direction direction, ImVec2 centre, float em, ImU32 colour) {
    const view::Step step = view::stepOf(direction);
    const paint::Arrow arrow{.tip = centre + (ImVec2{step.x, step.y} * em * 0.42F),
                             .direction = direction,
                             .length = em * 0.84F,
                             .thickness = em * 0.17F};
    paint::paintArrow(list, arrow, colour);
}

void paintRow(ImDrawList& list, const Bar& bar, const Pane& pane) {
    const float middle = bar.middle * pane.height;
    const view::Palette& palette = view::palette(pane.dark, pane.classic);
    const float em = pane.textHeight;
    float left = 0;
    if (const auto direction = parseDirection(bar.arrow)) {
        paintArrow(list, *direction, {em * 0.6F, middle}, em,
                   toImGui(bar.grade.empty() ? palette.mutedInk : palette.ink));
        left = std::round(em * 1.5F);
    }
    const float height = std::round(em * 0.7F);
    const float top = std::round(middle - (height / 2));
    const auto fill = [&](float share, view::Colour colour) {
        list.AddRectFilled({left, top}, {std::lerp(left, pane.width, share), top + height}, toImGui(colour), em * 0.2F);
    };
    fill(1, palette.emptyCell);
    if (bar.share > 0) {
        fill(static_cast<float>(bar.share), colourOf(bar.grade, palette));
    }
}

} // namespace

view::Colour colourOf(std::string_view grade, const view::Palette& palette) {
    const std::array colours{palette.good, palette.accent, palette.doubtful, palette.bad, palette.ruinous};
    for (std::size_t index = 0; index < colours.size(); ++index) {
        if (nameOf(static_cast<Grade>(index)) == grade) {
            return colours[index];
        }
    }
    return palette.mutedInk;
}

void paintBars(paint::Surface& surface, const Pane& pane, const Bars& bars) {
    surface.beginFrame({pane.width, pane.height}, std::array{pane.textHeight});
    for (const Bar& bar : bars) {
        paintRow(surface.list(), bar, pane);
    }
    surface.endFrame();
}

} // namespace twenty48::web
