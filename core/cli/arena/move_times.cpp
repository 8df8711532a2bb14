#include "cli/arena/move_times.hpp"

#include <algorithm>
#include <bit>

namespace twenty48::arena {
namespace {

constexpr int steps = MoveTimes::stepsInOctave;

// The time as a float with three bits of fraction.
int bucketOf(std::uint64_t nanos) {
    const int dropped = 64 - std::countl_zero(nanos / (2 * steps));
    return std::min(MoveTimes::lastBucket, (dropped * steps) + static_cast<int>(nanos >> dropped));
}

std::uint64_t topOf(int bucket) {
    const int dropped = std::max(0, (bucket / steps) - 1);
    return (static_cast<std::uint64_t>(bucket - (dropped * steps) + 1) << dropped) - 1;
}

double toMs(std::uint64_t nanos) {
    return static_cast<double>(nanos) / 1e6;
}

} // namespace

void MoveTimes::add(std::uint64_t nanos) {
    totalNanos += nanos;
    worstNanos = std::max(worstNanos, nanos);
    ++counts[bucketOf(nanos)];
}

void MoveTimes::add(const MoveTimes& other) {
    totalNanos += other.totalNanos;
    worstNanos = std::max(worstNanos, other.worstNanos);
    for (const auto& [bucket, count] : other.counts) {
        counts[bucket] += count;
    }
}

std::uint64_t MoveTimes::moves() const {
    std::uint64_t sum = 0;
    for (const auto& [bucket, count] : counts) {
        sum += count;
    }
    return sum;
}

double MoveTimes::meanMs() const {
    return toMs(totalNanos) / static_cast<double>(std::max<std::uint64_t>(moves(), 1));
}

double MoveTimes::worstMs() const {
    return toMs(worstNanos);
}

double MoveTimes::percentileMs(double share) const {
    const double wanted = share * static_cast<double>(moves());
    std::uint64_t finished = 0;
    for (const auto& [bucket, count] : counts) {
        finished += count;
        if (static_cast<double>(finished) >= wanted) {
            return toMs(std::min(topOf(bucket), worstNanos));
        }
    }
    return 0;
}

} // namespace twenty48::arena
