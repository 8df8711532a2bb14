#pragma once

#include "coach/analysis/reviewer.hpp"
#include "paint/surface.hpp"

namespace twenty48::web {

// Where a widget is painted, in device pixels.
struct Pane {
    float width = 0;
    float height = 0;
    float textHeight = 0;
    bool dark = false;
    bool classic = false;
};

// One row of a table of bars. Its name and its figure are HTML, since Dear ImGui cannot shape every language.
struct Bar {
    // The name of a direction, or empty for a bar without an arrow.
    std::string arrow;
    double share = 0;
    // Where it lies, as a share of the table's height. Rows differ, since a long note makes its own taller.
    float middle = 0;
    // A grade's name, which picks the colour. A blocked direction has none.
    std::string grade;
};

using Bars = std::array<Bar, 4>;

void paintBars(paint::Surface& surface, const Pane& pane, const Bars& bars);

// The chance of the next milestone through a game, with its faults marked and the cursor.
void paintChart(paint::Surface& surface, const Pane& pane, const Reviewer& reviewer);

// A position's board. The move played has its grade's colour, and a better one is shown beside it.
void paintPosition(paint::Surface& surface, const Pane& pane, const Reviewer& reviewer);

// Muted for anything that is not a grade's name.
view::Colour colourOf(std::string_view grade, const view::Palette& palette);

} // namespace twenty48::web
