#include "coach/widgets.hpp"
#include "paint/board_painter.hpp"

#include <cmath>

namespace twenty48::web {
namespace {

using paint::toImGui;

void paintArrow(Direction direction, ImVec2 centre, float em, ImU32 colour) {
    const view::Step step = view::stepOf(direction);
    const paint::Arrow arrow{.tip = centre + (ImVec2{step.x, step.y} * em * 0.42F),
                             .direction = direction,
                             .length = em * 0.84F,
                             .thickness = em * 0.17F};
    paint::paintArrow(*ImGui::GetBackgroundDrawList(), arrow, colour);
}

void paintRow(const Bar& bar, const Pane& pane) {
    const float middle = bar.middle * pane.height;
    const view::Palette& palette = view::palette(pane.dark, pane.classic);
    const float em = pane.textHeight;
    float left = 0;
    if (const auto direction = parseDirection(bar.arrow)) {
        paintArrow(*direction, {em * 0.6F, middle}, em, toImGui(bar.grade.empty() ? palette.mutedInk : palette.ink));
        left = std::round(em * 1.5F);
    }
    const float height = std::round(em * 0.7F);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, toImGui(palette.emptyCell));
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, toImGui(colourOf(bar.grade, palette)));
    ImGui::SetCursorPos({left, std::round(middle - (height / 2))});
    ImGui::ProgressBar(static_cast<float>(bar.share), {pane.width - left, height}, "");
    ImGui::PopStyleColor(2);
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
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.FramePadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = 0;
    style.FrameRounding = pane.textHeight * 0.2F;

    surface.beginFrame({pane.width, pane.height}, std::array{pane.textHeight});
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({pane.width, pane.height});
    ImGui::Begin("bars", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs);
    for (const Bar& bar : bars) {
        paintRow(bar, pane);
    }
    ImGui::End();
    surface.endFrame();
}

} // namespace twenty48::web
