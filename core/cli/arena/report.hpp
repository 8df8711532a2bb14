#pragma once

#include "cli/arena/results_file.hpp"
#include "report/json_writer.hpp"

namespace twenty48::arena {

// Both need at least one game.
json::Object reportJson(const Results& results);
std::string reportText(const Results& results);

} // namespace twenty48::arena
