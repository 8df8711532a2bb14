#include "coach/widgets.hpp"
#include "paint/board_painter.hpp"

#include <cmath>

namespace twenty48::web {
namespace {

using paint::toImGui;

// Moves the cursor down so that an item of this height is in the middle of its row.
void centreInRow(float rowHeight, float itemHeight) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::round((rowHeight - itemHeight) / 2));
}

void paintLabel(const Bar& bar, float em, ImU32 colour) {
    const auto direction = parseDirection(bar.label);
    if (!direction) {
        ImGui::TextUnformatted(bar.label.c_str());
        return;
    }
    const view::Step step = view::stepOf(*direction);
    const ImVec2 centre = ImGui::GetCursorScreenPos() + ImVec2{em * 0.6F, em / 2};
    const paint::Arrow arrow{.tip = centre + (ImVec2{step.x, step.y} * em * 0.42F),
                             .direction = *direction,
                             .length = em * 0.84F,
                             .thickness = em * 0.17F};
    paint::paintArrow(*ImGui::GetBackgroundDrawList(), arrow, colour);
    ImGui::Dummy({em, em});
}

void paintRow(const Bar& bar, float rowHeight, float em, const view::Palette& palette) {
    const ImU32 ink = toImGui(bar.figure.empty() ? palette.mutedInk : palette.ink);
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, toImGui(palette.emptyCell));
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, toImGui(colourOf(bar.grade, palette)));
    ImGui::TableNextRow(ImGuiTableRowFlags_None, rowHeight);

    ImGui::TableNextColumn();
    centreInRow(rowHeight, em);
    paintLabel(bar, em, ink);

    ImGui::TableNextColumn();
    const float barHeight = std::round(em * 0.7F);
    centreInRow(rowHeight, barHeight);
    ImGui::ProgressBar(static_cast<float>(bar.share), {ImGui::GetContentRegionAvail().x, barHeight}, "");

    ImGui::TableNextColumn();
    centreInRow(rowHeight, em);
    const float slack = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(bar.figure.c_str()).x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + slack);
    ImGui::TextUnformatted(bar.figure.c_str());
    ImGui::PopStyleColor(3);
}

void paintTable(const Pane& pane, const Bars& bars) {
    const float em = pane.textHeight;
    float labelWidth = em * 1.2F;
    for (const Bar& bar : bars) {
        labelWidth = std::max(labelWidth, parseDirection(bar.label) ? 0 : ImGui::CalcTextSize(bar.label.c_str()).x);
    }
    // Unsaved and not resizable, so that the widths given here hold from the first frame.
    if (ImGui::BeginTable("bars", 3, ImGuiTableFlags_NoSavedSettings | ImGuiTableFlags_NoClip)) {
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, labelWidth);
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, 1);
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, ImGui::CalcTextSize("99.88%").x + 1);
        for (const Bar& bar : bars) {
            paintRow(bar, pane.height / static_cast<float>(bars.size()), em, view::palette(pane.dark, pane.classic));
        }
        ImGui::EndTable();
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
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.FramePadding = style.ItemSpacing = {0, 0};
    style.WindowBorderSize = 0;
    style.CellPadding = {std::round(pane.textHeight * 0.15F), 0};
    style.FrameRounding = pane.textHeight * 0.2F;

    surface.beginFrame({pane.width, pane.height}, std::array{pane.textHeight});
    ImGui::PushFont(&surface.font(pane.textHeight));
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({pane.width, pane.height});
    ImGui::Begin("bars", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs);
    paintTable(pane, bars);
    ImGui::End();
    ImGui::PopFont();
    surface.endFrame();
}

} // namespace twenty48::web
