#include "stats/stopwatch.hpp"

#include <algorithm>

namespace twenty48::stats {

void Stopwatch::follow(std::uint32_t id, std::uint32_t moves, std::uint32_t largestTile, bool isPlaying, double now) {
    constexpr std::uint32_t largestSpawn = 4;
    if (id_ != id) {
        *this = {};
        id_ = id;
        largestTile_ = std::max(largestTile, largestSpawn);
    }
    hasBegun_ = hasBegun_ || moves > 0;
    earlier_ = elapsed(now);
    since_ = hasBegun_ && isPlaying ? std::optional(now) : std::nullopt;
    if (largestTile > largestTile_) {
        largestTile_ = largestTile;
        splits_.push_back({largestTile, earlier_});
    }
}

} // namespace twenty48::stats
