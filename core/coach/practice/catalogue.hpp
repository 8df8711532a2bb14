#pragma once

// The drills and scenarios, and the file that holds them, one a line:
//
//   drill THEME LEVEL BOARD BEST
//   scenario GOAL MOVES BOARD

#include "coach/practice/drill.hpp"
#include "coach/practice/scenario.hpp"

namespace twenty48::practice {

struct Catalogue {
    std::vector<Drill> drills;
    std::vector<Scenario> scenarios;

    bool operator==(const Catalogue&) const = default;
};

std::string encodeCatalogue(const Catalogue& catalogue);
// Nothing if any line is damaged.
std::optional<Catalogue> decodeCatalogue(std::string_view text);

} // namespace twenty48::practice
