#pragma once

#include "cli/arena/ranking.hpp"

namespace twenty48::arena {

// Both need at least one game.
std::string reportJson(const Results& results);
std::string reportText(const Results& results);

// Each name is that of the results in the same place.
std::string rankingJson(std::span<const Results> players, std::span<const std::string> names);
std::string rankingText(std::span<const Results> players);

std::string comparisonJson(const Comparison& comparison);
std::string comparisonText(const Comparison& comparison);

} // namespace twenty48::arena
