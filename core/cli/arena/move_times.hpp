#pragma once

#include <cstdint>
#include <map>

namespace twenty48::arena {

// How long moves took, in a form that adds up across games and machines.
struct MoveTimes {
    static constexpr int stepsInOctave = 8;
    // About 39 hours.
    static constexpr int lastBucket = 359;

    std::uint64_t totalNanos = 0;
    std::uint64_t worstNanos = 0;
    // Moves by bucket. The buckets grow with the time, and each is at most an eighth wide.
    std::map<int, std::uint64_t> counts;

    void add(std::uint64_t nanos);
    void add(const MoveTimes& other);

    std::uint64_t moves() const;
    double meanMs() const;
    double worstMs() const;
    // The top of the bucket in which that share of the moves has finished.
    double percentileMs(double share) const;

    bool operator==(const MoveTimes&) const = default;
};

} // namespace twenty48::arena
