#pragma once

#include "cli/arena/results_file.hpp"

namespace twenty48::arena {

// Both need at least one game.
std::string reportJson(const Results& results);
std::string reportText(const Results& results);

} // namespace twenty48::arena
