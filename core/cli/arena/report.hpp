#pragma once

#include "cli/arena/comparison.hpp"

namespace twenty48::arena {

// Both need at least one game.
std::string reportJson(const Results& results);
std::string reportText(const Results& results);

std::string comparisonJson(const Comparison& comparison);
std::string comparisonText(const Comparison& comparison);

} // namespace twenty48::arena
