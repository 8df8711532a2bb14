#pragma once

// Where games were lost, by how far their last climb had come.

#include "cli/arena/results_file.hpp"

namespace twenty48::arena {

// In the order in which a climb meets them.
inline constexpr std::array<std::string_view, 4> climbStages{"earlier", "lastClimb", "finalStretch", "cascade"};

// By the tile that was being built, the count of lost games at each stage. A forfeit or a game that was stopped is in
// none.
std::map<std::uint32_t, std::array<std::size_t, climbStages.size()>> endingsOf(const Results& results);

} // namespace twenty48::arena
