#pragma once

// A level's neural network. Two layers of rectified units read the features, and are shared by the level's modelled
// players. Each player has an output of its own: the logit of its chance, given that the next tile does not end the
// game.

#include "levels/features.hpp"

#include <cstring>

namespace twenty48::levels {

inline constexpr std::size_t playersInLevel = 6;

struct alignas(64) Network {
    using Wide = std::array<float, 64>;
    using Narrow = std::array<float, 32>;

    struct Units {
        Wide wide{};
        Narrow narrow{};
    };

    struct Output {
        Narrow weights{};
        std::array<float, stepCount> baselines{};
    };

    std::array<Wide, featureCount> ofFeature{};
    std::array<Narrow, std::tuple_size_v<Wide>> ofWideUnit{};
    Narrow biases{};
    std::array<Output, playersInLevel> outputs{};

    Units unitsOf(const Features& features) const;
    double chanceOf(std::size_t player, const Units& units, std::size_t step) const;
};

// The units above 0. Listing them first spares a branch for each that no processor can predict.
struct ActiveUnits {
    explicit ActiveUnits(const Network::Wide& units) {
        for (std::size_t unit = 0; unit < units.size(); ++unit) {
            indexes[count] = static_cast<std::uint8_t>(unit);
            count += units[unit] > 0 ? 1 : 0;
        }
    }

    const std::uint8_t* begin() const { return indexes.data(); }
    const std::uint8_t* end() const { return indexes.data() + count; }

    std::array<std::uint8_t, std::tuple_size_v<Network::Wide>> indexes{};
    std::size_t count = 0;
};

// Written out, since compilers do not find these loops. A build without SIMD does the same sums one at a time.
inline constexpr std::size_t laneCount = 4;
using Lanes [[gnu::vector_size(laneCount * sizeof(float))]] = float;

inline Lanes lanesAt(const float& first) {
    Lanes lanes;
    std::memcpy(&lanes, &first, sizeof lanes);
    return lanes;
}

template <std::size_t size>
void addScaled(std::array<float, size>& sums, const std::array<float, size>& terms, float scale) {
    for (std::size_t index = 0; index < size; index += laneCount) {
        const Lanes sum = lanesAt(sums[index]) + (scale * lanesAt(terms[index]));
        std::memcpy(&sums[index], &sum, sizeof sum);
    }
}

inline float dot(const Network::Narrow& one, const Network::Narrow& other) {
    Lanes sums{};
    for (std::size_t index = 0; index < one.size(); index += laneCount) {
        sums += lanesAt(one[index]) * lanesAt(other[index]);
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

} // namespace twenty48::levels
