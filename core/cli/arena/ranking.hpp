#pragma once

// Several players on the same seeds, best first.

#include "cli/arena/comparison.hpp"

#include <span>

namespace twenty48::arena {

struct Standing {
    // Its place among the results that were given.
    std::size_t player = 0;
    Estimate median;
    // The share of games that made the goal: the tile of --until, or else 2048.
    Estimate reached;
    // Whether luck is too little to explain its lead over the next. The last has none.
    bool leadIsReal = false;
};

// By the median score, or with --until first by how often that tile was made. All are of one match, and have a game.
std::vector<Standing> rank(std::span<const Results> players);

std::uint32_t goalOf(const Results& results);

} // namespace twenty48::arena
