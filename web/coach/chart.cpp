#include "coach/widgets.hpp"

#include <cfloat>

namespace twenty48::web {
namespace {

using paint::toImGui;

// However long the game, no more points than this are drawn, nor marks of one grade.
constexpr std::size_t mostPoints = 300;

class Chart {
public:
    Chart(paint::Surface& surface, const Pane& pane, const Reviewer& reviewer)
        : list_(surface.list()), font_(surface.font(pane.textHeight)), review_(reviewer.review()),
          palette_(view::palette(pane.dark, pane.classic)), em_(pane.textHeight), topLeft_(em_ / 2, em_ * 1.5F),
          size_(pane.width - em_, pane.height - (em_ * 2)), first_(reviewer.window().first()),
          last_(reviewer.window().last()), end_(std::min(last_ + 1, review_.ratings().size())),
          stride_((last_ - first_ + mostPoints) / mostPoints) {}

    void paintGrid() const {
        for (const double chance : {0.0, 0.5, 1.0}) {
            list_.AddLine(at(first_, chance), at(last_, chance), toImGui(palette_.mutedInk, 0.3F));
        }
    }

    // Each stretch of the game is headed by the tile that it aims for.
    void paintMilestones() const {
        const auto& ratings = review_.ratings();
        float labelsEnd = 0;
        for (std::size_t position = first_; position < end_; ++position) {
            if (position > first_ && ratings[position].milestone == ratings[position - 1].milestone) {
                continue;
            }
            const ImVec2 top = at(position, 1);
            list_.AddLine(top, at(position, 0), toImGui(palette_.mutedInk, 0.5F));
            const std::string label = std::to_string(tileValue(ratings[position].milestone));
            const float width = font_.CalcTextSizeA(em_, FLT_MAX, 0, label.c_str()).x;
            const float left = std::min(top.x, topLeft_.x + size_.x - width);
            if (left >= labelsEnd) {
                list_.AddText(&font_, em_, {left, 0}, toImGui(palette_.mutedInk), label.c_str());
                labelsEnd = left + width + (em_ / 3);
            }
        }
    }

    // A point stands for the lowest chance in its stretch, so that no narrow escape is smoothed away.
    void paintChances() const {
        const auto& ratings = review_.ratings();
        std::vector<ImVec2> points;
        for (std::size_t first = first_; first < end_; first += stride_) {
            std::size_t lowest = first;
            for (std::size_t position = first; position < std::min(first + stride_, end_); ++position) {
                lowest = ratings[position].chance() < ratings[lowest].chance() ? position : lowest;
            }
            points.push_back(onCurve(lowest));
        }
        const float floor = at(first_, 0).y;
        for (std::size_t next = 1; next < points.size(); ++next) {
            const ImVec2 left = points[next - 1];
            const ImVec2 right = points[next];
            // Smoothed edges would show as seams between the strips.
            list_.Flags &= ~ImDrawListFlags_AntiAliasedFill;
            list_.AddQuadFilled(left, right, {right.x, floor}, {left.x, floor}, toImGui(palette_.accent, 0.16F));
            list_.Flags |= ImDrawListFlags_AntiAliasedFill;
            list_.AddLine(left, right, toImGui(palette_.accent), em_ * 0.13F);
        }
    }

    // The worse the fault, the larger its mark, and the later it is painted.
    void paintFaults(Grade grade, float radius) const {
        std::size_t nextFree = first_;
        for (const std::size_t position : review_.faults()) {
            if (review_.moves()[position].grade == grade && position >= nextFree && position < end_) {
                list_.AddCircleFilled(onCurve(position), em_ * radius, toImGui(colourOf(nameOf(grade), palette_)), 12);
                nextFree = position + stride_;
            }
        }
    }

    void paintCursor(std::size_t position) const {
        const ImU32 ink = toImGui(palette_.ink);
        list_.AddLine(at(position, 1), at(position, 0), ink, em_ * 0.13F);
        list_.AddCircleFilled(at(position, 0), em_ * 0.45F, ink);
    }

private:
    ImVec2 at(std::size_t position, double chance) const {
        const auto moves = static_cast<float>(std::max<std::size_t>(1, last_ - first_));
        return topLeft_ +
               (size_ * ImVec2{static_cast<float>(position - first_) / moves, static_cast<float>(1 - chance)});
    }

    ImVec2 onCurve(std::size_t position) const { return at(position, review_.ratings()[position].chance()); }

    ImDrawList& list_;
    const ImFont& font_;
    const Review& review_;
    const view::Palette& palette_;
    float em_;
    ImVec2 topLeft_;
    ImVec2 size_;
    // The positions on show, and the end of those that are rated.
    std::size_t first_;
    std::size_t last_;
    std::size_t end_;
    std::size_t stride_;
};

} // namespace

void paintChart(paint::Surface& surface, const Pane& pane, const Reviewer& reviewer) {
    surface.beginFrame({pane.width, pane.height}, std::array{pane.textHeight});
    const Chart chart(surface, pane, reviewer);
    chart.paintGrid();
    chart.paintMilestones();
    chart.paintChances();
    chart.paintFaults(Grade::Inaccuracy, 0.16F);
    chart.paintFaults(Grade::Mistake, 0.23F);
    chart.paintFaults(Grade::Blunder, 0.32F);
    chart.paintCursor(reviewer.cursor());
    surface.endFrame();
}

} // namespace twenty48::web
