#pragma once

#include <cstdint>

namespace twenty48 {

using Seed = std::uint32_t;

// SplitMix64. Seed links and records depend on this exact sequence, so it never changes.
class Rng {
public:
    explicit constexpr Rng(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    // Maps 32 random bits evenly onto 0 to count - 1.
    static constexpr int scale(std::uint32_t bits, int count) {
        return static_cast<int>((std::uint64_t{bits} * static_cast<std::uint64_t>(count)) >> 32);
    }

    constexpr int below(int count) { return scale(static_cast<std::uint32_t>(next() >> 32), count); }

    bool operator==(const Rng&) const = default;

private:
    std::uint64_t state_;
};

} // namespace twenty48
