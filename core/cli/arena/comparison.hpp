#pragma once

// Two runs, game against game on the seeds that both played.

#include "cli/arena/results_file.hpp"
#include "cli/arena/statistics.hpp"

namespace twenty48::arena {

struct TileComparison {
    // The games that made the tile in one run, and not in the other.
    std::size_t onlyFirst = 0;
    std::size_t onlySecond = 0;
    // How often equal players would differ so much.
    double byChance = 1;
};

struct Comparison {
    std::size_t games = 0;
    // The first run's less the second's.
    Estimate score;
    // The tiles that any seed made in only one run.
    std::map<std::uint32_t, TileComparison> tiles;
    // The tile of --until, or 0 for the score. One measure decides, since among many some would differ by chance.
    std::uint32_t judgedBy = 0;
    // "first", "second", or "neither" where the difference may be luck.
    std::string_view better;
};

// Refuses runs with other starts or another goal, or with no seed in common.
Result<Comparison> compare(const Results& first, const Results& second);

} // namespace twenty48::arena
