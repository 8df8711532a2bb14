#pragma once

// Two layers of rectified units, for a neural network whose input is a short list of the features that are present.

#include <array>
#include <cstdint>
#include <cstring>
#include <span>

namespace twenty48::engine {

// Written out, since compilers do not find these loops. A build with narrower SIMD, or none, gets the same sums.
template <std::size_t size>
void addScaled(std::array<float, size>& sums, const std::array<float, size>& terms, float scale) {
    constexpr std::size_t laneCount = 16;
    using Lanes [[gnu::vector_size(laneCount * sizeof(float))]] = float;
    for (std::size_t index = 0; index < size; index += laneCount) {
        Lanes sum;
        Lanes term;
        std::memcpy(&sum, &sums[index], sizeof sum);
        std::memcpy(&term, &terms[index], sizeof term);
        sum += scale * term;
        std::memcpy(&sums[index], &sum, sizeof sum);
    }
}

using NarrowUnits = std::array<float, 32>;

inline float dot(const NarrowUnits& one, const NarrowUnits& other) {
    constexpr std::size_t laneCount = 4;
    using Lanes [[gnu::vector_size(laneCount * sizeof(float))]] = float;
    Lanes sums{};
    for (std::size_t index = 0; index < one.size(); index += laneCount) {
        Lanes first;
        Lanes second;
        std::memcpy(&first, &one[index], sizeof first);
        std::memcpy(&second, &other[index], sizeof second);
        sums += first * second;
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

template <std::size_t featureCount, std::size_t width> struct alignas(64) Layers {
    using Wide = std::array<float, width>;

    struct Units {
        // Before they are rectified. Those above 0 are listed, which spares a branch that no processor can predict.
        Wide wide{};
        std::array<std::uint8_t, width> listed{};
        std::size_t activeCount = 0;
        NarrowUnits narrow{};

        std::span<const std::uint8_t> active() const { return std::span(listed).first(activeCount); }
    };

    std::array<Wide, featureCount> ofFeature{};
    std::array<NarrowUnits, width> ofWideUnit{};
    NarrowUnits biases{};

    Units unitsOf(std::span<const std::uint16_t> features) const {
        Wide wide{};
        for (const std::uint16_t feature : features) {
            addScaled(wide, ofFeature[feature], 1);
        }
        Units units{.wide = wide};
        std::size_t count = 0;
        for (std::size_t unit = 0; unit < width; ++unit) {
            units.listed[count] = static_cast<std::uint8_t>(unit);
            count += wide[unit] > 0 ? 1 : 0;
        }
        units.activeCount = count;
        NarrowUnits narrow = biases;
        for (const std::size_t unit : units.active()) {
            addScaled(narrow, ofWideUnit[unit], wide[unit]);
        }
        for (std::size_t unit = 0; unit < narrow.size(); ++unit) {
            units.narrow[unit] = narrow[unit] > 0 ? narrow[unit] : 0;
        }
        return units;
    }
};

} // namespace twenty48::engine
